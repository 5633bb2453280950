/* A snake of our own in the board listing's style. It keeps its body in a ring, and shows what the
   port shows, with the listing's two accidents of memory under Turbo C 2.0.
   Change a colour or a rule, and see what comes of it: bgisnake compare snake.c --watch */
#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BoardWidth 20
#define RING 512

enum { ESC = 0x011b, PAUSE = 0x1970 };
static const int arrows[] = {0, 0x4b00, 0x4800, 0x4d00, 0x5000};
static const int across[] = {0, -1, 0, 1, 0}, down[] = {0, 0, -1, 0, 1};

int FrameTime = 600, TotalScore = 100, FoodEaten;
char TextScore[10];
char TextCache[100];
char shown[100], taken[BoardWidth][BoardWidth];
struct cell { int x, y; } ring[RING] = {{1, 2}, {2, 2}}, food;
int oldest, newest = 1, heading = 3;

void PutCell(struct cell at, int color)
{
    setcolor(color);
    rectangle(21 + 10 * at.x, 21 + 10 * at.y, 30 + 10 * at.x, 30 + 10 * at.y);
}

void Label(int x, int y, int color, char *text)
{
    setcolor(color);
    outtextxy(x, y, text);
}

void Announce(char *text)
{
    Label(250, 60, BLACK, shown);
    Label(250, 60, LIGHTGRAY, strcpy(shown, strcpy(TextCache, text)));
}

void Tally(void)
{
    if (TextScore[0])
        Label(260, 30, BLACK, TextScore);
    sprintf(TextScore, "Score: %d", TotalScore);
    Label(260, 30, CYAN, TextScore);
}

void NextFood(void)
{
    int tries = 0;
    do {
        food.x = random(BoardWidth);
        food.y = random(BoardWidth);
    } while (taken[food.x][food.y] && tries++ < 400);
    PutCell(food, GREEN);
}

void Start(void)
{
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");
    setcolor(BLUE);
    setfillstyle(SOLID_FILL, CYAN);
    rectangle(19, 19, 221, 221);
    rectangle(16, 16, 224, 224);
    floodfill(18, 18, BLUE);
    taken[1][2] = taken[2][2] = 1;
    PutCell(ring[1], YELLOW);
    PutCell(ring[0], YELLOW);
    NextFood();
    setcolor(DARKGRAY);
    rectangle(250, 20, 370, 50);
    Tally();
    Announce("SNAKE GAME. --by hoodlum1980");
    Label(250, 110, DARKGRAY, "P -- Pause Game;");
    outtextxy(250, 122, "ESC -- Exit Game;");
}

/* Move returns 0 if the move is fatal. */
int Move(void)
{
    struct cell head = ring[newest];
    if (FoodEaten)
        NextFood();
    FoodEaten = head.x == food.x && head.y == food.y;
    if (FoodEaten) {
        TotalScore += 10;
        Tally();
    } else {
        PutCell(ring[oldest], BLACK);
        taken[ring[oldest].x][ring[oldest].y] = 0;
        oldest = (oldest + 1) % RING;
    }
    taken[head.x][head.y] = 1;
    head.x += across[heading], head.y += down[heading];
    if (head.x < 0 || head.x >= BoardWidth || head.y < 0 || head.y >= BoardWidth || taken[head.x][head.y])
        return 0;
    ring[newest = (newest + 1) % RING] = head;
    PutCell(head, YELLOW);
    return 1;
}

int GetKeyCode(void) { return bioskey(1) ? bioskey(0) : 0; }

void Play(void)
{
    int key, tick = 0, way;
    char headDirection, alive;
    while ((key = GetKeyCode()) != ESC) {
        for (way = 1; way <= 4; way++)
            if (key == arrows[way] && abs(way - headDirection) != 2)
                heading = way;
        if (key == PAUSE) {
            Announce("Press P to Resume!");
            while ((key = GetKeyCode()) != PAUSE && key != ESC)
                ;
            Announce("SNAKE GAME.--by hoodlum1980");
        }
        if (key != 0)
            continue;
        if (++tick >= FrameTime) {
            tick = 0, headDirection = heading;
            if (!(alive = Move()))
                return;
        }
        delay(100);
    }
}

void main()
{
    Start();
    Play();
    setcolor(DARKGRAY);
    setfillstyle(SOLID_FILL, RED);
    rectangle(58, 98, 182, 142);
    floodfill(120, 120, DARKGRAY);
    rectangle(60, 100, 180, 140);
    settextjustify(CENTER_TEXT, CENTER_TEXT);
    Label(120, 120, WHITE, "GAME OVER!");
    getch();
    closegraph();
}
