/* Ticks come during delay and sleep, but not while interrupts are disabled or the timer is masked. */
#include <stdio.h>
#include <dos.h>

volatile int ticks;
void interrupt count(void) { ticks++; }

main()
{
    void interrupt (*before)() = getvect(0x1c);
    int mask = inportb(0x21);
    setvect(0x1c, count);
    delay(1000);
    printf("delay %d\n", ticks);
    sleep(2);
    printf("sleep %d\n", ticks);
    disable();
    delay(500);
    enable();
    printf("disabled %d\n", ticks);
    outportb(0x21, mask | 1);
    delay(500);
    outportb(0x21, mask);
    printf("masked %d\n", ticks);
    setvect(0x1c, before);
    delay(500);
    printf("restored %d\n", ticks);
}
