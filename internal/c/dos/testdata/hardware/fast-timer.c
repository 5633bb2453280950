/* The timer runs eight times as fast, and each eighth tick goes on to the BIOS, which raises interrupt 1Ch. */
#include <stdio.h>
#include <bios.h>
#include <dos.h>

volatile long fast;
volatile int slow;
void interrupt (*bios_timer)();

void interrupt on_timer(void)
{
    if (++fast % 8 == 0)
        bios_timer();
    else
        outportb(0x20, 0x20);
}

void interrupt on_tick(void) { slow++; }

long read_fast(void)
{
    long now;
    disable();
    now = fast;
    enable();
    return now;
}

void set_rate(unsigned divisor)
{
    outportb(0x43, 0x36);
    outportb(0x40, divisor & 0xff);
    outportb(0x40, divisor >> 8);
}

main()
{
    void interrupt (*bios_tick)() = getvect(0x1c);
    long start = biostime(0, 0L);
    bios_timer = getvect(8);
    setvect(0x1c, on_tick);
    setvect(8, on_timer);
    set_rate(8192);
    while (read_fast() < 80) {}
    printf("%ld fast, %d slow, %ld by the BIOS\n", fast, slow, biostime(0, 0L) - start);
    setvect(8, bios_timer);
    while (slow < 50) {}
    printf("with no handler: %d slow, %ld by the BIOS\n", slow, biostime(0, 0L) - start);
    set_rate(0);
    setvect(0x1c, bios_tick);
}
