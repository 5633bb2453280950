#define _kbhit kbhit
#define _getch getch
#define _getwch getch
#define _getche getche
#define _ungetch ungetch
#define _putch putch
