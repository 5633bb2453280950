/* Turbo C's bios.h. */
#include "calls-bios.h"

#ifdef __BGI_TURBO_CPP_3
#include "registers.h"
#define _bios_keybrd bioskey
#define _KEYBRD_READ 0
#define _KEYBRD_READY 1
#define _KEYBRD_SHIFTSTATUS 2
#endif
