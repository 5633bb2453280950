/* Turbo C's graphics.h. Each call is a macro, so that it carries its line number. */
#ifndef __GRAPHICS_H
#define __GRAPHICS_H

#include "colors.h"

enum graphics_drivers { CURRENT_DRIVER = -1, DETECT, CGA, MCGA, EGA, EGA64, EGAMONO, IBM8514, HERCMONO, ATT400, VGA, PC3270 };
enum graphics_modes {
    CGAC0 = 0, CGAC1, CGAC2, CGAC3, CGAHI,
    MCGAC0 = 0, MCGAC1, MCGAC2, MCGAC3, MCGAMED, MCGAHI,
    EGALO = 0, EGAHI,
    VGALO = 0, VGAMED, VGAHI
};
enum graphics_errors {
    grOk = 0, grNoInitGraph = -1, grNotDetected = -2, grFileNotFound = -3, grInvalidDriver = -4,
    grNoLoadMem = -5, grNoScanMem = -6, grNoFloodMem = -7, grFontNotFound = -8, grNoFontMem = -9,
    grInvalidMode = -10, grError = -11, grIOerror = -12, grInvalidFont = -13, grInvalidFontNum = -14
};
enum line_styles { SOLID_LINE, DOTTED_LINE, CENTER_LINE, DASHED_LINE, USERBIT_LINE };
enum line_widths { NORM_WIDTH = 1, THICK_WIDTH = 3 };
enum fill_patterns {
    EMPTY_FILL, SOLID_FILL, LINE_FILL, LTSLASH_FILL, SLASH_FILL, BKSLASH_FILL, LTBKSLASH_FILL,
    HATCH_FILL, XHATCH_FILL, INTERLEAVE_FILL, WIDE_DOT_FILL, CLOSE_DOT_FILL, USER_FILL
};
enum font_names { DEFAULT_FONT, TRIPLEX_FONT, SMALL_FONT, SANS_SERIF_FONT, GOTHIC_FONT };
enum text_just { LEFT_TEXT = 0, CENTER_TEXT = 1, RIGHT_TEXT = 2, BOTTOM_TEXT = 0, TOP_TEXT = 2 };
enum putimage_ops { COPY_PUT, XOR_PUT, OR_PUT, AND_PUT, NOT_PUT };
#define HORIZ_DIR 0
#define VERT_DIR 1
#define USER_CHAR_SIZE 0
#define MAXCOLORS 15

struct textsettingstype { int font, direction, charsize, horiz, vert; };

__BGI_C void __bgi_initgraph(int line, int *driver, int *mode);
__BGI_C void __bgi_text(const char *name, int line, int x, int y, const void *text);
__BGI_C int __bgi_measure(const char *name, int line, const void *text);
__BGI_C void __bgi_poly(const char *name, int line, int count, const void *points);
__BGI_C void __bgi_gettextsettings(int line, struct textsettingstype *settings);
__BGI_C void __bgi_getimage(int line, int left, int top, int right, int bottom, void *bitmap);
__BGI_C void __bgi_putimage(int line, int left, int top, const void *bitmap, int op);
__BGI_C char *__bgi_grapherrormsg(int line, int code);

/* The screen */
#define initgraph(driver, mode, path) __bgi_initgraph(__LINE__, driver, mode)
#define detectgraph(driver, mode) ((void)(*(driver) = VGA, *(mode) = VGAHI))
#define registerbgidriver(driver) 0
#define closegraph() __BGI_TELL("closegraph", 0)
#define restorecrtmode() __BGI_TELL("restorecrtmode", 0)
#define getgraphmode() VGAHI
#define setgraphmode(mode) __BGI_TELL("initgraph", VGA, mode)
#define cleardevice() __BGI_TELL("cleardevice", 0)
#define setviewport(left, top, right, bottom, clip) __BGI_TELL("setviewport", left, top, right, bottom, clip)
#define clearviewport() __BGI_TELL("clearviewport", 0)
#define getmaxx() __BGI_ASK("getmaxx", 0)
#define getmaxy() __BGI_ASK("getmaxy", 0)
#define getmaxcolor() MAXCOLORS
#define setcolor(color) __BGI_TELL("setcolor", color)
#define getcolor() __BGI_ASK("getcolor", 0)
#define setbkcolor(color) __BGI_TELL("setbkcolor", color)
#define getbkcolor() __BGI_ASK("getbkcolor", 0)
#define graphresult() __BGI_ASK("graphresult", 0)
#define grapherrormsg(code) __bgi_grapherrormsg(__LINE__, code)

/* Lines */
#define putpixel(x, y, color) __BGI_TELL("putpixel", x, y, color)
#define getpixel(x, y) __BGI_ASK("getpixel", x, y)
#define moveto(x, y) __BGI_TELL("moveto", x, y)
#define moverel(dx, dy) __BGI_TELL("moverel", dx, dy)
#define getx() __BGI_ASK("getx", 0)
#define gety() __BGI_ASK("gety", 0)
#define setlinestyle(style, pattern, thickness) __BGI_TELL("setlinestyle", style, pattern, thickness)
#define line(x1, y1, x2, y2) __BGI_TELL("line", x1, y1, x2, y2)
#define lineto(x, y) __BGI_TELL("lineto", x, y)
#define linerel(dx, dy) __BGI_TELL("linerel", dx, dy)
#define rectangle(left, top, right, bottom) __BGI_TELL("rectangle", left, top, right, bottom)
#define drawpoly(count, points) __bgi_poly("drawpoly", __LINE__, count, points)

/* Fills */
#define setfillstyle(style, color) __BGI_TELL("setfillstyle", style, color)
#define bar(left, top, right, bottom) __BGI_TELL("bar", left, top, right, bottom)
#define bar3d(left, top, right, bottom, depth, topflag) __BGI_TELL("bar3d", left, top, right, bottom, depth, topflag)
#define fillpoly(count, points) __bgi_poly("fillpoly", __LINE__, count, points)
#define floodfill(x, y, border) __BGI_TELL("floodfill", x, y, border)

/* Curves */
#define circle(x, y, radius) __BGI_TELL("circle", x, y, radius)
#define arc(x, y, start, end, radius) __BGI_TELL("arc", x, y, start, end, radius)
#define ellipse(x, y, start, end, xradius, yradius) __BGI_TELL("ellipse", x, y, start, end, xradius, yradius)
#define fillellipse(x, y, xradius, yradius) __BGI_TELL("fillellipse", x, y, xradius, yradius)

/* Text */
#define settextstyle(font, direction, size) __BGI_TELL("settextstyle", font, direction, size)
#define settextjustify(horiz, vert) __BGI_TELL("settextjustify", horiz, vert)
#define gettextsettings(settings) __bgi_gettextsettings(__LINE__, settings)
#define outtext(text) __bgi_text("outtext", __LINE__, 0, 0, text)
#define outtextxy(x, y, text) __bgi_text("outtextxy", __LINE__, x, y, text)
#define textwidth(text) __bgi_measure("textwidth", __LINE__, text)
#define textheight(text) __bgi_measure("textheight", __LINE__, text)

/* Images */
#define imagesize(left, top, right, bottom) ((unsigned)__BGI_ASK("imagesize", left, top, right, bottom))
#define getimage(left, top, right, bottom, bitmap) __bgi_getimage(__LINE__, left, top, right, bottom, bitmap)
#define putimage(left, top, bitmap, op) __bgi_putimage(__LINE__, left, top, bitmap, op)

#endif
