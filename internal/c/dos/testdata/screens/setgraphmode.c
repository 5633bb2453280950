/* From each mode to each other. Turbo C 2.0 goes on drawing for the first. */
#include <conio.h>
#include <graphics.h>
#include <stdio.h>

int main(void)
{
    int driver, mode, first, second, x, y;
    for (first = VGALO; first <= VGAHI; first++)
        for (second = VGALO; second <= VGAHI + 1; second++) {
            driver = VGA;
            mode = first;
            initgraph(&driver, &mode, "");
            setaspectratio(1, 2);
            setbkcolor(RED);
            setgraphmode(second);
            getaspectratio(&x, &y);
            printf("%d %d %d %d", graphresult(), getgraphmode(), getmaxy(), x);
            setfillstyle(HATCH_FILL, LIGHTGREEN);
            bar(300, 0, 400, 479);
            circle(100, 100, 60);
            getch();
            setvisualpage(1);
            getch();
            cleardevice();
            getch();
            closegraph();
        }
    return 0;
}
