/* What graphics.h gives back, in structures whose ints have 16 bits. */
#include <graphics.h>
#include <stdio.h>

static void dump(char *name, void *structure, int size)
{
    unsigned char *p = structure;
    printf("%s:", name);
    while (size--)
        printf(" %02x", *p++);
    printf("\n");
}

#define DUMP(get, variable) (get(&variable), dump(#get, &variable, sizeof variable))

main()
{
    static char pattern[9] = {1, 2, 3, 4, 5, 6, 7, 0x88, 9};
    static unsigned char image[40];
    int driver = DETECT, mode, first, last;
    struct viewporttype view;
    struct linesettingstype lines;
    struct fillsettingstype fill;
    struct textsettingstype text;
    struct arccoordstype ends;
    struct palettetype palette;
    char *name, *message;

    printf("%u\n", setgraphbufsize(5000));
    initgraph(&driver, &mode, "t:\\");
    getmoderange(driver, &first, &last);
    printf("%d %d %d %d %d\n", driver, mode, first, last, graphresult());
    name = getdrivername();
    message = grapherrormsg(grNotDetected);
    printf("%s, %s, %s\n", name, message, getmodename(VGAHI));

    setviewport(10, 20, 300, 400, 1);
    DUMP(getviewsettings, view);
    setlinestyle(USERBIT_LINE, 0xf0f1, THICK_WIDTH);
    DUMP(getlinesettings, lines);
    setfillpattern(pattern, YELLOW);
    DUMP(getfillsettings, fill);
    getfillpattern(pattern + 1);
    dump("getfillpattern", pattern, sizeof pattern);
    settextjustify(RIGHT_TEXT, CENTER_TEXT);
    settextstyle(DEFAULT_FONT, VERT_DIR, 2);
    DUMP(gettextsettings, text);
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH);
    arc(-5, 50, 0, 90, 30);
    DUMP(getarccoords, ends);
    setpalette(1, EGA_YELLOW);
    DUMP(getpalette, palette);
    palette.colors[2] = EGA_WHITE;
    setallpalette(&palette);
    DUMP(getpalette, palette);
#if __TURBOC__ > 0x0200 /* in the small model, 2.0 cuts the segment off */
    printf("%d\n", getdefaultpalette()->colors[6]);
#endif
    getaspectratio(&first, &last);
    printf("%d %d\n", first, last);

    moveto(-3, 4);
    putpixel(101, 351, 6);
    printf("%d %d %u %u %u\n", getx(), gety(), getpixel(101, 351),
           imagesize(0, 0, 299, 299), imagesize(0, 0, 639, 479));
    getimage(100, 350, 107, 351, image);
    dump("getimage", image, 12);
    closegraph();
    return 0;
}
