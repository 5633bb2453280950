/* The constants, types and variables of conio.h. */
#define BLINK 128

enum text_modes {
    LASTMODE = -1, BW40, C40, BW80, C80, MONO = 7
#if __TURBOC__ > 0x0200
    , C4350 = 64
#endif
};

struct text_info {
    unsigned char winleft, wintop, winright, winbottom;
    unsigned char attribute, normattr, currmode, screenheight, screenwidth, curx, cury;
};

extern int directvideo;

#if __TURBOC__ > 0x0200
extern int _wscroll;
#define _NOCURSOR 0
#define _SOLIDCURSOR 1
#define _NORMALCURSOR 2
#endif
