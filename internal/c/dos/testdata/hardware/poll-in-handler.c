/* A handler of the timer finds a key in the step that it comes in. */
#include <stdio.h>
#include <bios.h>
#include <dos.h>

volatile int ticks, key;

void interrupt on_tick(void)
{
    ticks++;
    if (bioskey(1))
        key = bioskey(0);
}

main()
{
    void interrupt (*before)() = getvect(0x1c);
    setvect(0x1c, on_tick);
    while (key != 0x011b) {}
    setvect(0x1c, before);
    printf("%d", ticks);
}
