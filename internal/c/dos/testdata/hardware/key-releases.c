/* Keys stay down until a recording releases them, and several at once. One that is only tapped is still seen. */
#include <stdio.h>
#include <dos.h>

volatile char is_down[128];

void interrupt on_key(void)
{
    int code = inportb(0x60);
    is_down[code & 0x7f] = code < 0x80;
    outportb(0x20, 0x20);
}

main()
{
    void interrupt (*before)() = getvect(9);
    int step;
    setvect(9, on_key);
    for (step = 0; step < 16; step++) {
        printf("%d ", is_down[0x4b] + 2 * is_down[0x1d] + 4 * is_down[0x39]);
        delay(50);
    }
    setvect(9, before);
}
