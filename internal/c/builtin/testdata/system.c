/* What the BIOS and DOS tell, and the corners of conio.h. */
#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <mem.h>
#include <stdio.h>
#include <stdlib.h>

static int words[4] = {0x1234, -2};

main()
{
    union REGS r;
    struct SREGS s;
    struct text_info info;
    struct date d;
    struct time t;
    int result;

    printf("%x %d %d.%d %x %d\n", biosequip(), biosmemory(), _osmajor, _osminor, _version, _8087);
    printf("%c %d %d %d\n", getswitchar(), getverify(), getcbrk(), getpsp() == _psp);
    result = setcbrk(1);
    printf("%d %d\n", result, getcbrk());
    setcbrk(0);

    printf("%d %d %u %u\n", _argc, _argv[1] == 0, _stklen, _heaplen);

    putenv("TZ=UTC0");
    unixtodos(1215862461L, &d, &t);
    printf("%d-%d-%d %d:%d:%d ", d.da_year, d.da_mon, d.da_day, t.ti_hour, t.ti_min, t.ti_sec);
    d.da_mon = 2, d.da_day = 29;
    printf("%ld\n", dostounix(&d, &t));

    r.x.ax = 0x3000, r.x.si = 5, r.x.di = 6;
    result = intdos(&r, &r);
    printf("%x %x %x %d %d %d\n", result, r.x.bx, r.x.cx, r.x.si, r.x.di, r.x.cflag);
    r.x.ax = 0x0100;
    result = int86(0x16, &r, &r);
    printf("%x %x\n", result, r.x.flags & 0x40);
    printf("%x %d\n", bdos(0x0b, 0, 0), int86(0x12, &r, &r));

    segread(&s);
    poke(s.ds, FP_OFF(words + 2), -7);
    (pokeb)(s.ds, FP_OFF(words + 3), 0x99);
    printf("%x %d %d %d\n", peek(s.ds, FP_OFF(words)), (peekb)(s.ds, FP_OFF(words + 1)), words[2], words[3]);
    movedata(s.ds, FP_OFF(words), s.ds, FP_OFF(words + 2), 3);
    printf("%x %x\n", (peek)(s.ds, FP_OFF(words + 2)), words[3]);

    result = ungetch('a');
    printf("%d %d ", result, ungetch('b'));
    result = kbhit();
    printf("%d %d\n", result, getch());

    window(3, 4, 20, 10);
    textattr(0x9e);
    textcolor(GREEN);
    textbackground(12);
    highvideo();
    gotoxy(2, 3);
    result = putch(0x141);
    gettextinfo(&info);
    printf("%d %d %d %d %d %x %d %d\n", result, info.winleft, info.wintop, info.winright, info.winbottom,
           info.attribute, info.curx, info.cury);
    return 0;
}
