/* A handler gets make and break codes. Only the keys that it passes on reach the BIOS. */
#include <stdio.h>
#include <conio.h>
#include <dos.h>

volatile unsigned char codes[20];
volatile int count;
void interrupt (*bios_keyboard)();

void interrupt on_key(void)
{
    int code = inportb(0x60), control;
    codes[count++] = code;
    if (code == 0x19) {
        bios_keyboard();
        return;
    }
    control = inportb(0x61);
    outportb(0x61, control | 0x80);
    outportb(0x61, control);
    outportb(0x20, 0x20);
}

main()
{
    int shown = 0, step;
    bios_keyboard = getvect(9);
    setvect(9, on_key);
    for (step = 0; step < 12; step++) {
        while (shown < count)
            printf("%d:%02x ", step, codes[shown++]);
        delay(60);
    }
    puts("");
    while (codes[shown - 1] != 0x81)
        if (shown < count)
            printf("%02x ", codes[shown++]);
    setvect(9, bios_keyboard);
    while (kbhit())
        printf("\nthe BIOS has %c", getch());
}
