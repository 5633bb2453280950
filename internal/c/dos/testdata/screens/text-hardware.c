/* Text memory and the card's ports, mixed with conio and printf. */
#include <conio.h>
#include <dos.h>
#include <mem.h>
#include <stdio.h>
#include <string.h>

struct cell { char character, attribute; };

void memory(void)
{
    static char copy[160];
    unsigned far *words = MK_FP(0xb800, 0);
    struct cell far *cells = (struct cell far *)0xb8000000L, cell;
    int i;
    textattr(0x4f);
    cputs("by conio");
    printf(" and by DOS\n");
    for (i = 0; i < 20; i++)
        words[400 + i] = words[i] ^ 0x2100;
    cell = cells[3];
    cells[500] = cell;
    cells[501].character++;
    poke(0xb800, 1200, 0x1e01);
    pokeb(0xb850, 1, 0x70);
    movedata(0xb800, 0, 0xb800, 1600, 41);
    movedata(0xb800, 800, FP_SEG((char far *)copy), FP_OFF((char far *)copy), 160);
    puttext(1, 15, 10, 16, copy);
    gettext(41, 8, 41, 8, copy);
    printf("%x %x %x", peek(0xb800, 2), peekb(0xb800, 1201), copy[0]);
    getch();
    gotoxy(1, 25);
    puts("scrolled");
    words[2048] = 0x2f50; /* on page 1 */
    getch();
}

void crtc(void)
{
    outportb(0x3d4, 0x0e);
    printf("%d ", inportb(0x3d5));
    outport(0x3d4, 0x010e);
    outport(0x3d4, 0x230f);
    outport(0x3d4, 0x020a);
    outportb(0x3d4, 0x0b);
    outportb(0x3d5, inportb(0x3d5) - 5);
    getch();
    outport(0x3d4, 0x500d); /* the picture starts a row later */
    getch();
    outport(0x3d4, 0x200a);
    outport(0x3d4, 0x080c);
    outport(0x3d4, 0x000d);
    getch();
    outport(0x3d4, 0x000c);
}

void colours(void)
{
    int i;
    outportb(0x3c6, 0xff);
    outportb(0x3c7, 20);
    for (i = 0; i < 5; i++)
        printf("%d ", inportb(0x3c9));
    getch();
    outportb(0x3c8, 0);
    for (i = 0; i < 24; i++) {
        outportb(0x3c9, 7 * i);
        if (i % 12 == 11)
            getch();
    }
    outportb(0x3c0, 3);
    i = inportb(0x3da); /* after which the port takes a register's number again */
    outportb(0x3c0, 7);
    outportb(0x3c0, 62);
    outportb(0x3c0, 0x24); /* which locks the palette */
    outportb(0x3c0, 1);
    getch();
    textattr(0xc1);
    cputs("bright");
    outportb(0x3c0, 0x30);
    outportb(0x3c0, inportb(0x3c1) & ~8);
    getch();
}

int main(void)
{
    memory();
    crtc();
    colours();
    return 0;
}
