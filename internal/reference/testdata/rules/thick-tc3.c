/* Where Turbo C++ 3.0 draws otherwise than Turbo C 2.0. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

static void next(void)
{
    int driver = DETECT, mode;
    static int started;
    if (started++)
        getch(), closegraph();
    initgraph(&driver, &mode, "");
    setfillstyle(SOLID_FILL, GREEN);
}

int main(void)
{
    static int twice[] = {80, 2, 65, 8, 80, 2, 70, 14, 85, 14}, three[] = {270, 15, 309, 52, 146, 40};
    struct arccoordstype ends;
    int x, y;

    next(); /* a thick curve, and the lines after it */
    setlinestyle(CENTER_LINE, 0, 3); circle(60, 60, 25); line(10, 120, 150, 120); circle(160, 60, 25);
    setlinestyle(USERBIT_LINE, 0x0f0f, 3); arc(260, 60, 40, 40, 25); line(10, 140, 150, 140);

    next(); /* its fonts have other heights */
    settextstyle(TRIPLEX_FONT, 0, 4); outtextxy(5, 5, "Snake"); settextstyle(SIMPLEX_FONT, 1, 2); outtextxy(5, 95, "Snake");
    getch();
    return 0;
}
