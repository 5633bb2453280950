#define WIDTH 20
void PutCell() {}
main() {
    int score;
    scroe = 1; /* 5: 'scroe' is not declared; did you mean 'score'? */
    score = WIDHT; /* 13: 'WIDHT' is not declared; did you mean 'WIDTH'? */
    scroe = 2;
}
---
void PutCell() {}
main() {
    PutCel(); /* 5: 'PutCel' is not defined; did you mean 'PutCell'? */
    outport(); /* 5: bgisnake lacks outport, and the program does not define it */
}
---
struct cell { int color; } c;
main() {
    c.colour = 1; /* 7: struct cell has no member 'colour'; did you mean 'color'? */
    c->color = 1; /* 6: this is 'struct cell' and no pointer; did you mean '.'? */
    (&c).color = 1; /* 9: this is a pointer, 'struct cell *'; did you mean '->'? */
}
---
main() { int a;
    long a; } /* 10: 'a' is already declared on line 1 */
---
int a;
long a; /* 6: 'a' is declared as 'long' here, and as 'int' on line 1 */
---
main() { half(3); }
float half(float x) {} /* 7: 'half' is declared as 'float (float)', but was taken for 'int ()' at its call on line 1; declare it before that */
---
main() {}
main() {} /* 1: the function 'main' is defined twice */
---
main() { over: goto ovre; } /* 21: this function has no label 'ovre'; did you mean 'over'? */
---
f(count) int cuont; {} /* 14: 'cuont' is not a parameter; did you mean 'count'? */
