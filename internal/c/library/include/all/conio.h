/* Turbo C's conio.h, and Microsoft's spellings of it. */
#ifndef __CONIO_H
#define __CONIO_H

#include "types.h"
#include "calls-conio.h"

#ifndef __BGI_WINDOWS
#include "colors.h"
#define BLINK 128
enum text_modes { LASTMODE = -1, BW40, C40, BW80, C80, MONO = 7, C4350 = 64 };
__BGI_C int directvideo, _wscroll;
__BGI_C char *getpass(const char *);
#endif

#ifndef __BGI_TURBO_C_2
#define _NOCURSOR 0
#define _SOLIDCURSOR 1
#define _NORMALCURSOR 2
#endif

__BGI_C int getche(void), putch(int), cputs(const char *), cprintf(const char *, ...), cscanf(const char *, ...);
__BGI_C char *cgets(char *);

#define _kbhit kbhit
#define _getch getch
#define _getche getche
#define _putch putch
#define _cprintf cprintf

#endif
