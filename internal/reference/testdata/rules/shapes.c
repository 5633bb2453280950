/* One small case for each rule that was found by asking Turbo C 2.0. */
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

    next(); /* thick arcs skip the points that repeat their first */
    setlinestyle(0, 0, 3); arc(20, 20, 42, 187, 1); setlinestyle(0, 0, 3); arc(70, 20, 10, 80, 13);

    next(); /* ties in an ellipse's steps, and arcs of no or one degree */
    ellipse(100, 100, 0, 360, 32, 81); ellipse(200, 100, 0, 360, 31, 44); arc(300, 100, 90, 90, 19); arc(470, 84, 163, 164, 74);

    next(); /* slices are filled a quadrant at a time */
    pieslice(40, 60, 67, 91, 35); sector(120, 60, 63, 314, 19, 2); sector(220, 60, -20, 40, 50, 30); sector(349, 92, 102, 353, 15, 47);

    next(); /* a slice's rim is made of lines */
    setwritemode(XOR_PUT); pieslice(40, 40, 0, 360, 16); setwritemode(COPY_PUT);
    setlinestyle(USERBIT_LINE, 1, 1); sector(120, 40, 20, 340, 18, 10); setlinestyle(0, 0, 3); pieslice(200, 40, 43, 318, 13);

    next(); /* a point that repeats the first ends a figure */
    fillpoly(5, twice);

    next(); /* polygons in colour 0, and with the empty fill */
    bar(100, 0, 400, 30); setfillstyle(EMPTY_FILL, RED); fillpoly(3, three);
    setviewport(0, 100, 639, 479, 1); setfillstyle(SOLID_FILL, RED); setcolor(0); fillpoly(3, three);

    next(); /* bars whose diagonal misses, and a negative depth */
    setviewport(100, 100, 200, 160, 1); bar(99, -30, 130, 60); bar3d(90, 50, 240, 70, 3, 1); bar3d(10, 20, 20, 30, -5, 1); bar3d(40, 6, 50, -5, 16, 0);

    next(); /* lineto starts where other calls have left the driver */
    bar3d(10, 20, 20, 30, 4, 0); lineto(60, 5); outtextxy(100, 100, "ab"); lineto(200, 5);
    setlinestyle(CENTER_LINE, 0, 1); moveto(400, 233); linerel(26, 0);

    next(); /* floodfill through pixels that look filled, and at the edges */
    for (y = 0; y < 40; y++) for (x = 0; x < 60; x++) putpixel(x, y, (x * x + 7 * y * y + x * y) % 11 < 3 ? WHITE : (x + y * y) % 5 ? GREEN : BLUE);
    putpixel(30, 20, 0); setviewport(3, 3, 55, 36, 1); floodfill(27, 17, WHITE);

    next(); /* floodfill with colour 0 does not turn back */
    for (y = 0; y < 40; y++) for (x = 0; x < 60; x++) putpixel(x, y, (x * x + 7 * y * y + x * y) % 11 < 3 ? WHITE : (x + y * y) % 5 ? GREEN : BLUE);
    putpixel(30, 20, 0); setviewport(3, 3, 55, 36, 1); setfillstyle(SOLID_FILL, 0); floodfill(27, 17, WHITE);

    next(); /* nor from a pattern's blank row */
    for (y = 0; y < 40; y++) for (x = 0; x < 60; x++) putpixel(x, y, (x * x + 7 * y * y + x * y) % 11 < 3 ? WHITE : (x + y * y) % 5 ? GREEN : BLUE);
    putpixel(30, 20, 0); setviewport(3, 3, 55, 36, 1); setfillstyle(LINE_FILL, GREEN); floodfill(27, 17, WHITE);

    next(); /* 8x8 text at the edges of a viewport */
    setviewport(100, 100, 200, 160, 1); outtextxy(-20, -3, "left and right of it");
    settextstyle(0, VERT_DIR, 2); outtextxy(9, 3, "upright"); settextstyle(0, 2, 1); outtextxy(30, 30, "odd");

    next(); /* justified text */
    settextjustify(CENTER_TEXT, CENTER_TEXT); settextstyle(GOTHIC_FONT, 0, 1); outtextxy(253, 39, "a+b=c?");
    settextstyle(SANS_SERIF_FONT, VERT_DIR, 3); outtextxy(53, 139, "Snake"); settextstyle(0, 0, 1); setusercharsize(5, 7, 11, 13); outtextxy(200, 254, "odd");

    next(); /* the aspect ratio, the ends of an arc, and graphdefaults */
    setaspectratio(5000, 10000); arc(100, 100, 30, 200, 50); getarccoords(&ends); setwritemode(XOR_PUT); graphdefaults();
    line(ends.xstart, ends.ystart, ends.xend, ends.yend); rectangle(60, 60, 140, 140);

    next(); /* conio over graphics only moves the cursor */
    gotoxy(5, 5); cprintf("unseen"); printf("seen");
    getch();
    return 0;
}
