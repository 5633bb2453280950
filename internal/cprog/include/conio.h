/* Turbo C's conio.h, and Microsoft's spellings of it. */
#ifndef __BGI_STANDARD_CPP
#include "colors.h"
#define BLINK 128
#endif

__BGI_C int kbhit(void), getch(void), getche(void), putch(int c);
__BGI_C int cputs(const char *text), cprintf(const char *format, ...);
__BGI_C void clrscr(void), gotoxy(int x, int y), textcolor(int color), textbackground(int color);
__BGI_C int wherex(void), wherey(void);

#define _kbhit kbhit
#define _getch getch
#define _getche getche
