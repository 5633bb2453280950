/* The keyboard's buffer can be read and flushed in memory, and the shift flags set. */
#include <stdio.h>
#include <conio.h>
#include <bios.h>
#include <dos.h>

void store(int key)
{
    union REGS r;
    r.h.ah = 5;
    r.x.cx = key;
    int86(0x16, &r, &r);
}

main()
{
    store(0x1e61);
    store(0x3062);
    store(0x2e63);
    printf("%d keys from %04x\n", (peek(0x40, 0x1c) - peek(0x40, 0x1a)) / 2, peek(0x40, peek(0x40, 0x1a)));
    poke(0x40, 0x1a, peek(0x40, 0x1a) + 2);
    printf("then %c\n", getch());
    poke(0x40, 0x1a, peek(0x40, 0x1c));
    printf("flushed: %d\n", kbhit());
    store(0x1e61);
    poke(0, 0x41c, peek(0, 0x41a));
    printf("flushed: %d\n", kbhit());
    pokeb(0x40, 0x17, 0x40);
    printf("flags %02x\n", bioskey(2));
    gotoxy(7, 9);
    printf("cursor %04x, equipment %04x, %d KB\n", peek(0x40, 0x50), peek(0x40, 0x10), peek(0x40, 0x13));
    printf("rows %d, CRT at %x\n", peekb(0x40, 0x84) + 1, peek(0x40, 0x63));
}
