/* The structures that programs and the runtime share. A program sees a part only with the header that has it. */
#if (!defined __BGISNAKE_H || defined __GRAPHICS_H) && !defined __BGI_GRAPHICS_TYPES
#define __BGI_GRAPHICS_TYPES
struct palettetype { unsigned char size; signed char colors[16]; };
struct linesettingstype { int linestyle; unsigned upattern; int thickness; };
struct textsettingstype { int font, direction, charsize, horiz, vert; };
struct fillsettingstype { int pattern, color; };
struct pointtype { int x, y; };
struct viewporttype { int left, top, right, bottom, clip; };
struct arccoordstype { int x, y, xstart, ystart, xend, yend; };
#endif

#if (!defined __BGISNAKE_H || defined __CONIO_H) && !defined __BGI_CONIO_TYPES
#define __BGI_CONIO_TYPES
struct text_info {
    unsigned char winleft, wintop, winright, winbottom, attribute, normattr, currmode, screenheight, screenwidth, curx, cury;
};
#endif

#if (!defined __BGISNAKE_H || defined __DOS_H) && !defined __BGI_DOS_TYPES
#define __BGI_DOS_TYPES
struct WORDREGS { unsigned short ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; };
struct SREGS { unsigned short es, cs, ss, ds; };
struct REGPACK { unsigned short r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };
struct __bgi_time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
#endif

#ifndef __BGI_CONSOLE_TYPES
#define __BGI_CONSOLE_TYPES
struct __bgi_console { int columns, rows, column, row, attribute, cursor_shown; };
#endif
