/* Pages that a mode has, and ones that it lacks, with what DOS and the BIOS print on them. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

void video(int ax, int bx, int cx, int dx)
{
    union REGS r;
    r.x.ax = ax;
    r.x.bx = bx;
    r.x.cx = cx;
    r.x.dx = dx;
    int86(0x10, &r, &r);
    if (ax >> 8 == 8 || ax >> 8 == 0x0d || ax >> 8 == 0x0f)
        printf("[%x %x]", r.x.ax, r.x.bx);
}

int main(void)
{
    int driver = VGA, mode, page, i;
    for (mode = VGALO; mode <= VGAHI; mode++) {
        initgraph(&driver, &mode, "");
        for (page = 0; page < 5 - mode; page++) {
            setactivepage(page);
            setcolor(9 + page);
            rectangle(page * 9, page * 9, getmaxx() - page * 9, getmaxy() - page * 9);
            circle(320, 100, 20 + 9 * page);
        }
        for (page = 0; page < 5; page++) {
            setvisualpage(page);
            printf("on page %d", page);
            video(0x0f00, 0, 0, 0);
            getch();
        }
        setactivepage(1);
        cleardevice();
        outtextxy(200, 50, "cleared");
        setvisualpage(1);
        getch();
        setvisualpage(0);
        video(0x0200, 0, 0, 0x0510);
        video(0x0941, 0x000c, 70, 0);
        video(0x0942, 0x0089, 3, 0);
        video(0x0200, 0, 0, 0x0515);
        video(0x0800, 0, 0, 0);
        video(0x0c05, 0, 33, 44);
        video(0x0c83, 0, 33, 44);
        video(0x0d00, 0, 33, 44);
        video(0x0e43, 0x000e, 0, 0);
        video(0x0702, 0x0300, 0x0408, 0x0a20);
        getch();
        for (i = 0; i < 31; i++)
            printf("line %d\n", i);
        directvideo = 0;
        gotoxy(30, 10);
        textcolor(CYAN);
        cputs("conio");
        getch();
        video(0x1123, 3, 0, 0);
        video(0x0200, 0, 0, 0x0210);
        printf("small letters");
        video(0x0b00, 0x0019, 0, 0);
        setactivepage(0);
        for (i = 1; i < 4; i++) {
            setfillstyle(SOLID_FILL, i);
            bar(500, 20 * i, 600, 20 * i + 10);
        }
        getch();
        video(0x0b00, 0x0100, 0, 0);
        getch();
        closegraph();
    }
    return 0;
}
