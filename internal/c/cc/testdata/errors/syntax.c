main() {
    int a = 1 /* 14: expected ';' before 'return' */
    return a;
}
---
main() { return 1 +; } /* 20: expected an expression before ';' */
---
main() { /* 8: this '{' has no '}' before the end of the file */
    if (1) {
}
---
main() { itn a; } /* 10: unknown type name 'itn'; did you mean 'int'? */
---
main() { retrun x; } /* 10: unknown type name 'retrun'; did you mean 'return'? */
---
struct s { int a; }
int main() {} /* 1: 'int' begins a second type in one declaration; is a ';' missing before it? */
---
main() { int a @; } /* 16: the character "@" has no place in C, outside strings and comments */
---
main() { if (1); ; else; } /* 20: this 'else' has no 'if' */
---
main() {
    asm mov ax, 1 /* 5: bgisnake lacks asm */
}
---
void first(void) { if (1) {
}
void second(void) {} /* 6: 'second' is defined within another function; is a '}' missing before it? */
---
#include <graphic.h> /* 10: bgisnake lacks the header graphic.h, and it is not beside the program; did you mean 'graphics.h'? */
