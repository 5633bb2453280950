#include <graphics.h>
#include <stdio.h>

void main()
{
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");

    /* an empty slice is its centre, whatever curve came before */
    ellipse(100, 300, 199, 372, 73, 65); sector(200, 400, 45, 45, 50, 50);
    pieslice(376, 265, 337, 164, 77); pieslice(503, 317, 0, 0, 90);

    /* thick arcs with negative angles */
    setlinestyle(0, 0, 3); arc(300, 100, 271, -34, 80);
    setlinestyle(0, 0, 3); arc(300, 100, -30, 30, 60);
    setlinestyle(0, 0, 3); arc(300, 100, -1, 30, 40);

    /* loading a font clears the last error, but using it again does not */
    setlinestyle(5, 1, 1); settextstyle(GOTHIC_FONT, 0, 4); printf("%d ", graphresult());
    setlinestyle(5, 1, 1); settextstyle(GOTHIC_FONT, 0, 4); printf("%d", graphresult());
    getch();
}
