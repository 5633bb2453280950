/* A handler of a free interrupt has the registers as parameters. The pseudo-registers come before any header. */
int high_byte(int word)
{
    _AX = word;
    return _AH;
}

#include <stdio.h>
#include <dos.h>

void interrupt add(unsigned bp, unsigned di, unsigned si, unsigned ds, unsigned es,
                   unsigned dx, unsigned cx, unsigned bx, unsigned ax)
{
    ax = bx + cx;
}

int on_break(void) { return 1; }

int mouse_buttons(void)
{
    _AX = 0;
    geninterrupt(0x33);
    return _BX;
}

main()
{
    union REGS r;
    struct SREGS s;
    int sum;
    ctrlbrk(on_break);
    setvect(0x1b, add);
    setvect(0x65, add);
    r.x.bx = 30;
    r.x.cx = 12;
    printf("%d ", int86(0x65, &r, &r));
    _BX = 5;
    _CX = 6;
    geninterrupt(0x65);
    sum = _AX;
    printf("%d\n", sum);
    r.x.ax = 0x3565;
    segread(&s);
    intdosx(&r, &r, &s);
    printf("%d %d\n", MK_FP(s.es, r.x.bx) == (void far *)add, *(long far *)MK_FP(0, 4 * 0x65) == (long)getvect(0x65));
    printf("%x, %d buttons, %d\n", high_byte(0x1234), mouse_buttons(), *(unsigned char far *)getvect(0x33) != 0xcf);
}
