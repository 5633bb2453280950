#include <graphics.h>

void main()
{
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");

    /* the size of setusercharsize outlives the graphics mode */
    setusercharsize(3, 1, 2, 1); closegraph(); driver = DETECT; initgraph(&driver, &mode, "");
    settextstyle(SANS_SERIF_FONT, HORIZ_DIR, 0); outtextxy(350, 20, "Hi"); settextstyle(DEFAULT_FONT, HORIZ_DIR, 1);

    /* an arc from -1 is not drawn */
    arc(450, 300, -1, 87, 80); arc(450, 300, -2, 87, 60);

    /* a bar whose diagonal misses the viewport, and glyphs that start before it */
    setviewport(100, 100, 300, 300, 1);
    bar(-50, 10, 10, -50); outtextxy(-11, 31, "HHHH"); outtextxy(40, -3, "HHHH");
    settextstyle(DEFAULT_FONT, VERT_DIR, 1); outtextxy(120, -11, "HHHH");
    getch();
}
