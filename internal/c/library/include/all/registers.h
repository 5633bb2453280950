/* What dos.h, and Turbo C++'s bios.h, have for calling interrupts. */
#ifndef __DOS_H
#define __DOS_H
#include "types.h"
__BGI_C int int86(int, union REGS *, union REGS *), int86x(int, union REGS *, union REGS *, struct SREGS *);
#endif
