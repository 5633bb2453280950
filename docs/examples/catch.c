/* CATCH: move the basket with Left and Right, and catch the apples.
   Three on the ground end the game.            bgisnake run catch.c */
#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>

#define ESC 0x011b
#define LEFT 0x4b00
#define RIGHT 0x4d00
#define GROUND 440

int basket = 320, apple_x, apple_y, caught, dropped;

void draw(void)
{
    char text[40];
    cleardevice();
    setfillstyle(CLOSE_DOT_FILL, GREEN);
    bar(0, GROUND, getmaxx(), getmaxy());
    setcolor(YELLOW);
    setfillstyle(XHATCH_FILL, BROWN);
    bar3d(basket - 40, GROUND - 24, basket + 40, GROUND, 10, 1);
    setcolor(LIGHTRED);
    setfillstyle(SOLID_FILL, RED);
    fillellipse(apple_x, apple_y, 11, 10);
    setcolor(LIGHTGREEN);
    arc(apple_x + 6, apple_y - 10, 90, 180, 6);
    setcolor(WHITE);
    sprintf(text, "Caught: %d   Dropped: %d", caught, dropped);
    outtextxy(10, 10, text);
}

void new_apple(void)
{
    apple_x = 60 + random(520);
    apple_y = 30;
}

void land(void)
{
    int hit = abs(apple_x - basket) <= 45;
    caught += hit;
    dropped += !hit;
    sound(hit ? 880 : 110);
    delay(80);
    nosound();
    new_apple();
}

void main()
{
    int driver = DETECT, mode, key = 0;

    clrscr();
    gotoxy(24, 12);
    printf("CATCH: press any key to start");
    bioskey(0);

    randomize();
    initgraph(&driver, &mode, "");
    new_apple();
    while (key != ESC && dropped < 3) {
        key = bioskey(1) ? bioskey(0) : 0;
        if (key == LEFT && basket > 40)
            basket -= 40;
        if (key == RIGHT && basket < 600)
            basket += 40;
        apple_y += 4 + caught / 3;
        if (apple_y > GROUND - 30)
            land();
        draw();
        delay(25);
    }
    setcolor(YELLOW);
    settextstyle(TRIPLEX_FONT, HORIZ_DIR, 8);
    settextjustify(CENTER_TEXT, CENTER_TEXT);
    outtextxy(320, 220, "GAME OVER");
    getch();
    closegraph();
}
