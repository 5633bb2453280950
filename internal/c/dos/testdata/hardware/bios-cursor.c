/* Printing goes on where the BIOS's data has the cursor, and that data tells where the page starts. */
#include <stdio.h>
#include <conio.h>
#include <dos.h>

void show_page(int page)
{
    union REGS r;
    r.x.ax = 0x0500 + page;
    int86(0x10, &r, &r);
}

main()
{
    int start;
    show_page(2);
    start = peek(0x40, 0x4e);
    show_page(0);
    pokeb(0x40, 0x50, 10);
    pokeb(0x40, 0x51, 2);
    printf("%x", start);
    cprintf(" %d %d", wherex(), wherey());
}
