/* Each 16-colour mode of each driver: what it says of itself, its edges, its curves and its colours. */
#include <conio.h>
#include <graphics.h>
#include <stdio.h>

char image[600];

void describe(void)
{
    int x, y, first, last, i;
    struct palettetype palette;
    struct viewporttype view;
    getaspectratio(&x, &y);
    getmoderange(CURRENT_DRIVER, &first, &last);
    getpalette(&palette);
    getviewsettings(&view);
    printf("result %d, %s, mode %d of %d (%d to %d), ", graphresult(), getdrivername(), getgraphmode(), getmaxmode(),
        first, last);
    printf("%s\n%dx%d, viewport to %d, ", getmodename(getgraphmode() & 3), getmaxx(), getmaxy(), view.bottom);
    printf("aspect %d:%d, colours to %d:", x, y, getmaxcolor());
    for (i = 0; i < getpalettesize(); i++)
        printf(" %d", palette.colors[i]);
}

void draw(void)
{
    int i, bottom = getmaxy();
    for (i = 0; i < 16; i++) {
        setfillstyle(i % 11 + 1, i);
        bar(i * 40, 60, i * 40 + 39, 80);
    }
    rectangle(0, 0, getmaxx(), bottom);
    circle(100, 140, 77);
    arc(200, 140, 30, 250, 51);
    pieslice(320, bottom - 10, 20, 300, 63);
    line(400, 100, 600, 700);
    outtextxy(10, bottom - 7, "fits");
    outtextxy(60, bottom - 6, "does not");
    getimage(40, 60, 70, 85, image);
    putimage(450, bottom - 9, image, XOR_PUT);
    setviewport(500, 100, 639, bottom + 1, 1);
    printf(" %d", graphresult());
    setviewport(500, 100, 600, 150, 0);
    line(0, 0, 30, 600);
    floodfill(130, 10, WHITE);
}

void recolour(void)
{
    setbkcolor(LIGHTRED);
    setpalette(BLUE, EGA_YELLOW);
    setpalette(GREEN, 30);
    setrgbpalette(20, 10, 40, 63);
    getch();
    graphdefaults();
    getch();
}

int main(void)
{
    static int drivers[] = {EGA, EGA, EGA, EGA64, EGA64, VGA, VGA, VGA, VGA};
    static int modes[] = {EGALO, EGAHI, 2, EGA64LO, EGA64HI, VGALO, VGAMED, VGAHI, 0x701};
    int i;
    for (i = 0; i < 9; i++) {
        initgraph(&drivers[i], &modes[i], "");
        describe();
        draw();
        getch();
        recolour();
        closegraph();
    }
    return 0;
}
