/* The timer goes on while a program polls, waits in getch or watches the clock. Its handler may print. */
#include <conio.h>
#include <dos.h>
#include <time.h>

volatile int ticks;

void interrupt count(void)
{
    if (++ticks % 10 == 0)
        putch('.');
}

main()
{
    void interrupt (*before)() = getvect(0x1c);
    long start;
    int key;
    setvect(0x1c, count);
    while (!kbhit()) {}
    cprintf("kbhit at %d\r\n", ticks);
    getch();
    key = getch();
    cprintf("%c at %d\r\n", key, ticks);
    start = clock();
    while (clock() < start + 12) {}
    cprintf("clock at %d\r\n", ticks);
    setvect(0x1c, before);
}
