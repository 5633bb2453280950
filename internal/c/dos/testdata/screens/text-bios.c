/* The video BIOS in text mode: pages, strings, the cursor, colours and fonts. */
#include <conio.h>
#include <dos.h>
#include <stdio.h>

struct REGPACK r;

void video(int ax, int bx, int cx, int dx)
{
    r.r_ax = ax;
    r.r_bx = bx;
    r.r_cx = cx;
    r.r_dx = dx;
#if __TURBOC__ > 0x0200
    intr(0x10, &r);
#else /* whose intr does not pass BP */
    _SI = _BP;
    _ES = r.r_es;
    _BP = r.r_bp;
    _AX = r.r_ax;
    _BX = r.r_bx;
    _CX = r.r_cx;
    _DX = r.r_dx;
    geninterrupt(0x10);
    r.r_ax = _AX;
    r.r_bx = _BX;
    r.r_cx = _CX;
    r.r_dx = _DX;
    r.r_es = _ES;
    r.r_bp = _BP;
    _BP = _SI;
#endif
}

void ask(int ax, int bx)
{
    video(ax, bx, 0, 0);
    printf("%04x: %04x %04x %04x %04x\n", ax, r.r_ax, r.r_bx, r.r_cx, r.r_dx);
}

/* point_at sets ES:BP, and returns the offset for DX. */
int point_at(void far *memory)
{
    r.r_es = FP_SEG(memory);
    r.r_bp = FP_OFF(memory);
    return r.r_bp;
}

void strings_and_pages(void)
{
    point_at("plain\r\nstring");
    video(0x1300, 0x001e, 13, 0x0c4d);
    point_at("A\x2f" "B\x4e");
    video(0x1303, 0, 2, 0xff00);
    getch();
    point_at("on page 2");
    video(0x1301, 0x025f, 9, 0x0303);
    video(0x0a2a, 0x0200, 90, 0);
    video(0x0502, 0, 0, 0);
    printf("DOS follows\n");
    cputs("conio does not");
    ask(0x0f00, 0);
    ask(0x0300, 0x0200);
    getch();
    video(0x0500, 0, 0, 0);
    getch();
}

void cursors(void)
{
    static int shapes[] = {0x2000, 0x0007, 0x0407, 0x0003, 0x0705, 0x0100, 0x0b0c, 0x000d, 0x2607, 0x4607, 0x0607};
    int i;
    for (i = 0; i < 11; i++) {
        video(0x0100, 0, shapes[i], 0);
        getch();
    }
    video(0x0200, 0, 0, 0x0555); /* past the last column is the next row */
    getch();
    printf("x");
    video(0x0200, 0, 0, 0x1900);
    getch();
    printf("below the screen");
    getch();
}

void colours(void)
{
    static char palette[17] = {1, 9, 17, 25, 33, 41, 49, 57, 2, 10, 18, 26, 34, 42, 50, 58, 5}, table[17];
    int i;
    clrscr();
    for (i = 0; i < 256; i++) {
        textattr(i);
        cputs("x ");
    }
    puts("");
    getch();
    video(0x1003, 0, 0, 0);
    getch();
    video(0x1000, 0x2401, 0, 0);
    video(0x1010, 2, 0x0a3f, 0x2000);
    video(0x1001, 0x0700, 0, 0);
    ask(0x1007, 6);
    ask(0x1008, 0);
    ask(0x1015, 0x3c);
    getch();
    video(0x1002, 0, 0, point_at(palette));
    video(0x1012, 8, 5, point_at(palette));
    video(0x1009, 0, 0, point_at(table));
    printf("%d %d ", table[3], table[16]);
    video(0x1017, 10, 2, point_at(table));
    printf("%d %d\n", table[0], table[5]);
    getch();
    video(0x101b, 0, 40, 0);
    video(0x1003, 1, 0, 0);
    getch();
    video(0x0003, 0, 0, 0);
}

void fonts(void)
{
    static char glyphs[] = "0123456789abcdefGHIJKLMNOPQRSTUV";
    int font, i;
    puts("ABC");
    ask(0x1a00, 0);
    ask(0x1200, 0x10);
    for (font = 0; font < 7; font++) {
        if (font == 5)
            continue;
        ask(0x1130, font << 8);
        for (i = 0; i < 8; i++)
            printf("%02x ", peekb(r.r_es, r.r_bp + 530 + i) & 255);
        printf("%02x\n", peekb(0xf000, 0xfa6e + 520 + font) & 255);
    }
    getch();
    point_at(glyphs);
    video(0x1100, 0x1000, 2, 'A');
    getch();
    video(0x1110, 0x0a00, 3, '0');
    getch();
}

int main(void)
{
    strings_and_pages();
    cursors();
    colours();
    fonts();
    return 0;
}
