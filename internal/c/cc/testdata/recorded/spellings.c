/* What # makes of macros, how #if computes, what a near pointer is as a long, and an old-style float. */
#include <stdio.h>
#define QUOTE(x) #x
#define TWO 2
#define NOTHING
#define NEXT(a) a+1

int global;

#define abcdefghijklmnopqrstuvwxyz1234567890 1

void bump(float *f) { *f += 1; }

void narrowed(f) float f;
{
    bump(&f);
    printf("%d %f\n", sizeof f, f);
}

main()
{
    int *null = 0;
    long wide = (long)null;
    puts(QUOTE(a TWO b));
    puts(QUOTE(TWO+TWO));
    puts(QUOTE(a NOTHING b));
    puts(QUOTE(NEXT((3))*2 NEXT));
    printf("%d %d %ld\n", (long)&global == (long)(int far *)&global, wide != 0, (long)(int *)4);
#if -1 < 0u
    puts("signed");
#endif
#if 0xffffffff > 0 && (0u - 1) / 2 > 5
    puts("unsigned");
#endif
#if 32767 + 1 > 0
    puts("wider than an int");
#endif
#ifdef abcdefghijklmnopqrstuvwxyz12345678
    puts("32 letters count");
#endif
#if __TURBOC__ >= 0x400
    printf("%c %d\n", L'a', sizeof L"ab");
#endif
    narrowed(2.5);
    return 0;
}
