#pragma once
#ifndef __BGI_WINDOWS
#include "builtin/colors.h"
#endif
#include "builtin/conio.h"
#include "calls-conio.h"

/* Microsoft's spellings. */
#define _kbhit kbhit
#define _getch getch
#define _getche getche
#define _putch putch
#define _cprintf cprintf
