/* A tick that is held back comes once it may, and only once. */
#include <stdio.h>
#include <dos.h>

volatile int ticks;

void interrupt on_tick(void) { ticks++; }

void wait_and_print(int milliseconds)
{
    delay(milliseconds);
    printf("%d ", ticks);
}

main()
{
    void interrupt (*before)() = getvect(0x1c);
    disable();
    setvect(0x1c, on_tick);
    wait_and_print(300);
    enable();
    wait_and_print(1);
    outportb(0x21, inportb(0x21) | 1);
    wait_and_print(300);
    outportb(0x21, inportb(0x21) & ~1);
    wait_and_print(1);
    setvect(0x1c, before);
}
