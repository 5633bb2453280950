/* textmode, and what conio makes of modes that are set behind its back. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>

void video(int ax, int bx)
{
    union REGS r;
    r.x.ax = ax;
    r.x.bx = bx;
    int86(0x10, &r, &r);
}

void show(void)
{
    struct text_info t;
    int i;
    gettextinfo(&t);
    textattr(0x1e);
    cprintf("mode %d, %dx%d, window to %d,%d, attribute %x, at %d,%d", t.currmode, t.screenwidth, t.screenheight,
        t.winright, t.winbottom, t.attribute, t.curx, t.cury);
    gotoxy(5, 45);
    cputs("row 45");
    gotoxy(60, 3);
    cputs("column 60");
    window(3, 20, 30, 40);
    textbackground(GREEN);
    cputs("in a window");
    getch();
    for (i = 0; i < 27; i++)
        printf("line %d\tand a tab, and more than forty columns\n", i);
    getch();
}

int main(void)
{
    static int modes[] = {C40, C40, LASTMODE, BW40, BW80, C80, 64, 64, LASTMODE, C80, C40, 64, C40, C80, 8, 259};
    int i, driver, mode;
    for (i = 0; i < 16; i++) {
        textmode(modes[i]);
        show();
    }
    video(0x0001, 0);
    show();
    textmode(LASTMODE);
    video(0x1112, 0);
    show();
    textmode(LASTMODE);
    show();
    video(0x0083, 0);
    getch();
    for (i = 0; i < 2; i++) {
        textmode(i == 0 ? C40 : 64);
        driver = DETECT;
        initgraph(&driver, &mode, "");
        restorecrtmode();
        show();
        closegraph();
        getch();
        textmode(C80);
    }
    driver = DETECT;
    initgraph(&driver, &mode, "");
    system("cls");
    circle(50, 50, 40);
    show();
    closegraph();
    for (i = 0; i < 3; i++) { /* 200, 350 and 400 lines */
        video(0x1200 + i, 0x30);
        video(0x0003, 0);
        textmode(C80);
        show();
        textmode(64);
        video(0x1112, 0);
        show();
    }
    video(0x1111, 0);
    show();
    video(0x1114, 0);
    video(0x1102, 0);
    show();
    return 0;
}
