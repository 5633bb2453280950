/* What C leaves open, and programs lean on without knowing. */
#include <check.h>

int g, marks[4];
char ab[2], cb[2]; /* Turbo C 2.0 puts these in this order, and Turbo C++ 3.0 in the other */

int bump(void) { return g += 10; }
int passes_on(void) { bump(); }
void leave(void) { int left[2]; left[0] = left[1] = 1234; }
int find(void) { int found[2]; return found[0]; }

main()
{
    int i = 1, seen;
    i = i++ % 2;
    check(i == 2);
    i = ++i + ++i;
    check(i == 8);
    i = 1, marks[i] = i++;
    check(marks[1] == 1);
    g = 1, i = g + bump();
    check(i == 22 && passes_on() == 21);
    leave();
    seen = find();
    check(seen == 1234);
    check(sizeof "\0011" == (__TURBOC__ == 0x200 ? 2 : 3));
    check(cb - ab == (__TURBOC__ == 0x200 ? 2 : -2));
}
