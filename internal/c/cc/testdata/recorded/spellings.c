/* What # makes of macros, and what a near pointer is as a long. */
#include <stdio.h>
#define QUOTE(x) #x
#define TWO 2
#define NOTHING
#define NEXT(a) a+1

int global;

main()
{
    int *null = 0;
    long wide = (long)null;
    puts(QUOTE(a TWO b));
    puts(QUOTE(TWO+TWO));
    puts(QUOTE(a NOTHING b));
    puts(QUOTE(NEXT((3))*2 NEXT));
    printf("%d %d %ld\n", (long)&global == (long)(int far *)&global, wide != 0, (long)(int *)4);
    return 0;
}
