/* The count of ticks in memory follows delays, can be set, and moves on for a loop that watches it. */
#include <stdio.h>
#include <bios.h>
#include <dos.h>
#include <time.h>

main()
{
    volatile long far *ticks = MK_FP(0x40, 0x6c);
    long start = *ticks;
    int i;
    for (i = 0; i < 100; i++)
        delay(11);
    printf("%ld after the delays, as biostime: %d\n", *ticks - start, *ticks == biostime(0, 0L));
    *ticks = 1000;
    printf("set to %ld\n", biostime(0, 0L));
    while (peek(0, 0x46c) < 1007) {}
    printf("%ld at %ld\n", *ticks, clock());
}
