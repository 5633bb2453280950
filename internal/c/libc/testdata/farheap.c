/* The far heap. */
#include <stdio.h>
#include <stdlib.h>
#include <alloc.h>

char far *slot[12];
long linear(char far *p) { return ((unsigned long)p >> 16) * 16 + (unsigned)p; }

int main(void)
{
    int i;
    long n, base, left;
    char far *p = farmalloc(1L);
    printf("%u %d\n", (unsigned)p, farmalloc(0L) == 0);
    base = linear(p);
    left = farcoreleft();
    for (i = 0; i < 300; i++) {
        char far **s = &slot[rand() % 12];
        n = 1 + rand() % (i % 3 ? 100 : 400);
        if (*s && rand() % 4) {
            farfree(*s);
            *s = 0;
            continue;
        }
        *s = *s ? farrealloc(*s, n) : farmalloc(n);
        printf("%ld:%ld%c", n, linear(*s) - base, i % 8 ? ' ' : '\n');
    }
    for (i = 0; i < 12; i++)
        if (slot[i])
            farfree(slot[i]);
    printf("\nall back %d\n", left == farcoreleft());
    p = farcalloc(1000L, 100L);
    printf("%ld %d\n", left - farcoreleft(), ((char huge *)p)[99999L]);
    p[30000] = 7;
    p = farrealloc(p, 120000L);
    printf("%d\n", p[30000]);
    printf("%d\n", farmalloc(700000L) == 0);
    return 0;
}
