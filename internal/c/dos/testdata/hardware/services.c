/* Services of the BIOS, DOS and the mouse. */
#include <stdio.h>
#include <dos.h>

void call(int number, unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
    union REGS r;
    r.x.ax = ax;
    r.x.bx = bx;
    r.x.cx = cx;
    r.x.dx = dx;
    int86(number, &r, &r);
    printf("%02x %04x: %04x %04x %04x %04x\n", number, ax, r.x.ax, r.x.bx, r.x.cx, r.x.dx);
}

main()
{
    call(0x15, 0x8600, 0, 0x0f, 0x4240);
    call(0x15, 0x8400, 0, 0, 0);
    call(0x21, 0x2b00, 0, 1999, 0x0d01);
    call(0x21, 0x2b00, 0, 1999, 0x0c1f);
    call(0x21, 0x2d00, 0, 0x173b, 0x2a00);
    call(0x1a, 0x0200, 0, 0, 0);
    call(0x1a, 0x0400, 0, 0, 0);
    call(0x1a, 0x0100, 0, 1, 2);
    call(0x1a, 0x0000, 0, 0, 0);
    call(0x21, 0x0b00, 0, 0, 0);
    call(0x21, 0x0700, 0, 0, 0);
    call(0x21, 0x0600, 0, 0, 0xff);
    call(0x21, 0x1900, 0, 0, 0);
    call(0x21, 0x3300, 0, 0, 7);
    call(0x33, 0x1a, 20, 30, 40);
    call(0x33, 0x1b, 0, 0, 0);
    call(0x33, 0x24, 0, 0, 0);
    call(0x33, 0x0c, 0, 0, 0);
    fflush(stdout);
    call(0x21, 0x4c00, 0, 0, 0);
    puts("not reached");
}
