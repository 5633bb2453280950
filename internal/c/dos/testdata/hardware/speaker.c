/* The speaker's ports, and the timer's count. */
#include <stdio.h>
#include <dos.h>
#include <time.h>

void set_pitch(unsigned hertz)
{
    unsigned divisor = 1193182L / hertz;
    outportb(0x43, 0xb6);
    outportb(0x42, divisor & 0xff);
    outportb(0x42, divisor >> 8);
}

unsigned read_count(void)
{
    unsigned low;
    outportb(0x43, 0);
    low = inportb(0x40);
    return inportb(0x40) << 8 | low;
}

main()
{
    unsigned start;
    set_pitch(440);
    outportb(0x61, inportb(0x61) | 3);
    set_pitch(880);
    outportb(0x61, inportb(0x61) & ~3);
    sound(100);
    printf("%d ", inportb(0x61) & 3);
    nosound();
    printf("%d ", inportb(0x61) & 3);
    start = read_count();
    while (start - read_count() < 12000) {}
    puts("the count goes down");
}
