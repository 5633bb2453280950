/* Text memory, by each way that a program has to reach it. */
#include <stdio.h>
#include <string.h>
#include <conio.h>
#include <dos.h>

struct cell { char glyph, colors; };
struct row { struct cell cells[80]; };

main()
{
    struct cell far *cells = (struct cell far *)0xb8000000L, one = {'A', 0x1e};
    struct row far *rows = MK_FP(0xb800, 0), copy;
    unsigned (far *grid)[80] = MK_FP(0xb800, 0);
    char huge *bytes = MK_FP(0xb000, 0x8000);
    long far *pair = MK_FP(0xb80a, 0);
    cells[0] = one;
    cells[1] = cells[0];
    cells[1].glyph++;
    cells[1].colors |= 0x40;
    bytes[6] = 'h';
    *pair = 0x07410742L;
    ++*pair;
    rows[2] = rows[0];
    grid[3][3] = 0x4f58;
    movedata(0xb800, 0, _DS, (unsigned)&copy, sizeof copy);
    movedata(_DS, (unsigned)&copy, 0xb800, 4 * sizeof copy, sizeof copy);
    poke(0xb800, 0x7ffe, 0x1234);
    gotoxy(1, 6);
    printf("%x %x %x", peek(0xb800, 1), peekb(0xb800, 3), peek(0xb800, 0x7ffe));
}
