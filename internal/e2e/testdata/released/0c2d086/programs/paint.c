/* Paints with the mouse: the left button in the pen's colour, the right one in red.
   Space changes the pen at random, and Esc ends. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdlib.h>

enum { RESET, SHOW, HIDE, STATE };
enum { LEFT_BUTTON = 1, ESC = 27 };

union REGS registers;

void mouse(int service)
{
    registers.x.ax = service;
    int86(0x33, &registers, &registers);
}

void dab(int x, int y, int color)
{
    mouse(HIDE);
    setfillstyle(SOLID_FILL, color);
    bar(x - 8, y - 8, x + 8, y + 8);
    mouse(SHOW);
}

int main(void)
{
    int driver = DETECT, mode, pen = YELLOW, key;
    initgraph(&driver, &mode, "");
    rectangle(0, 0, getmaxx(), getmaxy());
    mouse(RESET);
    mouse(SHOW);
    for (;;) {
        mouse(STATE);
        if (registers.x.bx != 0)
            dab(registers.x.cx, registers.x.dx, registers.x.bx == LEFT_BUTTON ? pen : RED);
        key = kbhit() ? getch() : 0;
        if (key == ESC)
            return 0;
        if (key == ' ')
            pen = LIGHTBLUE + random(5);
        delay(50);
    }
}
