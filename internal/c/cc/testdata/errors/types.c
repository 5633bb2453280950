void bar(int, int), nothing(void);
struct s { int a; } s;
const int fixed = 1;
main() { int a[2]; float f;
    bar(1); /* 5: 'bar' takes 2 arguments, (int, int), and is given 1 */
    f % 2; /* 7: '%' cannot be applied to 'float' and 'int' */
    f = s; /* 7: 'struct s' cannot be converted to 'float' */
    a = 0; /* 7: '=' cannot change a whole array */
    fixed++; /* 10: '++' would change something that is const */
}
---
void nothing(void);
main() { int a; void *p;
    a = nothing(); /* 7: this has no value, and 'int' is needed */
    a + 1 = 2; /* 11: '=' needs a variable to change */
    a[1]; /* 6: only an array or a pointer has a subscript, and this is 'int' */
    a(); /* 5: only a function can be called, and this is 'int' */
    p++; /* 6: 'void *' cannot be moved, since the size of what it points to is not known */
}
---
main() { int n = 2, a[n]; } /* 23: this must be a constant whole number */
---
int a[2] = {1, 2, 3}; /* 19: this is one value too many for 'int [2]' */
---
char s[2] = "abc"; /* 13: this string has 3 characters, and the array only room for 2 */
---
int a, b = a; /* 12: 'b' is initialized before the program runs, so this must be a constant */
---
struct unknown u; /* 16: 'u' has the type 'struct unknown', whose size is not known */
---
long a[20000]; /* 6: 'a' has 80000 bytes, and a segment only 64 KB */
---
char a[30000], b[40000]; main() {} /* 16: the variables take 71600 bytes, and Turbo C has 64 KB for them */
---
main() { break; } /* 10: this 'break' is in no loop */
---
main() { switch (1) { case 1: case 2 - 1:; } } /* 31: this switch already has a case for 1 */
