/* The sizes and constants of the four headers. */
#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

#define SHOW(value) printf("line %d: %d\n", __LINE__, (int)(value))

main()
{
    char near *p = (char near *)0x1234;
    struct SREGS segments;

    SHOW(sizeof(struct palettetype));
    SHOW(sizeof(struct linesettingstype));
    SHOW(sizeof(struct textsettingstype));
    SHOW(sizeof(struct fillsettingstype));
    SHOW(sizeof(struct pointtype));
    SHOW(sizeof(struct viewporttype));
    SHOW(sizeof(struct arccoordstype));
    SHOW(sizeof(struct text_info));
    SHOW(sizeof(struct time));
    SHOW(sizeof(struct date));
    SHOW(sizeof(struct dfree));
    SHOW(sizeof(struct fatinfo));
    SHOW(sizeof(struct xfcb));
    SHOW(sizeof(struct DOSERROR));
    SHOW(sizeof(union REGS));
    SHOW(sizeof(struct REGPACK));
    SHOW(sizeof(*country(0, 0)));
    SHOW(sizeof(getdrivername()));
    SHOW(sizeof(getdefaultpalette()));
    SHOW(sizeof(getvect(0)));
    SHOW(sizeof(peekb(0, 0)));
    SHOW(sizeof(_AX));
    SHOW(sizeof(_AL));

    SHOW(PC3270);
    SHOW(MCGAHI + 10 * ATT400MED + 100 * EGA64HI + 1000 * VGAHI);
    SHOW(grInvalidFontNum);
    SHOW(CGA_LIGHTGRAY + 10 * CGA_YELLOW);
    SHOW(EGA_BROWN + 100 * EGA_YELLOW);
    SHOW(USER_FILL + 100 * USERBIT_LINE + 1000 * NOT_PUT);
    SHOW(GOTHIC_FONT + 10 * TOP_TEXT + 100 * MAXCOLORS);
    SHOW(C80 + 10 * MONO + 100 * BLINK);
    SHOW(FA_DIREC + FA_ARCH);

    segread(&segments);
    SHOW(FP_OFF(p));
    SHOW(FP_SEG(p) == segments.ds);
    SHOW(FP_SEG(MK_FP(0xb800, 5)) + FP_OFF(MK_FP(0xb800, 5)));

#if __TURBOC__ > 0x0200
    SHOW(sizeof(struct find_t));
    SHOW(sizeof(struct dosdate_t) + 100 * sizeof(struct diskinfo_t));
    SHOW(BOLD_FONT + 100 * C4350);
    SHOW(_NORMALCURSOR + _NKEYBRD_READY + _COM_9600 + _COM_EVENPARITY + _A_SUBDIR);
#endif
    return 0;
}
