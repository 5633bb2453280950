/* Whether a far pointer and a huge one are compared by their addresses, or by their offsets. */
#include <stdio.h>

int main(void)
{
    short far *f = (short far *)0x20000100L;
    short huge *later = (short huge *)0x20200002L, huge *same = (short huge *)0x20100000L;

    printf("%d %d %d %d\n", later < f, f < later, later > f, f > later);
    printf("%d %d %d %d\n", same == f, f == same, same != f, f != same);
    printf("%d %d\n", later < (short huge *)f, same == (short huge *)f);
    printf("%ld %ld\n", (long)(later - f), (long)(f - later));
    return 0;
}
