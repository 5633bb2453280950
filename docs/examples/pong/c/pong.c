/* PONG: Up and Down move the bat, and Esc ends the game.   bgisnake run pong.c */
#include <bios.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>

void main()
{
    int driver = DETECT, mode, key = 0, bat = 240, x = 320, y, dx = 8, dy = 4, hits = 0;
    char text[20];

    initgraph(&driver, &mode, "");
    y = 100 + random(280);
    while (key != 0x011b && x > 0) {
        key = bioskey(1) ? bioskey(0) : 0;
        if (key == 0x4800)
            bat -= 30;
        if (key == 0x5000)
            bat += 30;
        x += dx, y += dy;
        if (y < 10 || y > 470)
            dy = -dy;
        if (x > 630 || (x == 32 && abs(y - bat) <= 50)) {
            dx = -dx, dy = random(13) - 6;
            hits += dx > 0;
            sound(440);
        }
        cleardevice();
        bar(16, bat - 50, 24, bat + 50);
        fillellipse(x, y, 8, 8);
        settextstyle(TRIPLEX_FONT, HORIZ_DIR, 6);
        sprintf(text, "%d", hits);
        outtextxy(300, 0, text);
        delay(30);
        nosound();
    }
}
