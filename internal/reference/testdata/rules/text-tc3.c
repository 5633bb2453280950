/* The text screen under Turbo C++ 3.0. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

static void next(void) { getch(); }

int main(void)
{
    union REGS r;
    char cells[200];

    next(); /* standard output keeps a cell's colours, and scrolls in grey */
    textattr(0x1e); clrscr(); gotoxy(70, 24); printf("a\tb wraps round\n\nand scrolls");

    next(); /* textmode keeps the cells of the mode that it is in */
    textmode(C80); cprintf("normal\t\b!");

    next(); /* the last cell, with and without scrolling */
    textattr(0xc2); _wscroll = 0; gotoxy(79, 25); cprintf("abc"); _wscroll = 1; gotoxy(80, 25); putch('d');

    next(); /* windows */
    window(10, 5, 20, 8); textbackground(MAGENTA); clrscr(); cputs("one\r\ntwo\r\nthree"); gotoxy(2, 2); insline(); gotoxy(12, 1); clreol();
    gettext(10, 5, 19, 8, cells); puttext(60, 2, 69, 5, cells); window(1, 1, 80, 25);

    next(); /* the video BIOS */
    r.x.ax = 0x0602; r.h.bh = 0x3f; r.x.cx = 0x0208; r.x.dx = 0x0a40; int86(0x10, &r, &r);
    r.x.ax = 0x0923; r.x.bx = 0x4e; r.x.cx = 90; int86(0x10, &r, &r); r.x.ax = 0x0e41; int86(0x10, &r, &r);
    getch();
    return 0;
}
