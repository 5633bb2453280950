/* Turbo C's dos.h. What goes to the hardware is left out, so that it is refused by its name. */
#include "registers.h"
#include "calls-dos.h"

__BGI_C int intdos(union REGS *, union REGS *);
__BGI_C void intr(int, struct REGPACK *), geninterrupt(int), segread(struct SREGS *);
__BGI_C void gettime(struct time *), getdate(struct date *);

__BGI_C unsigned __bgi_offset(const void *);
#define FP_OFF(pointer) __bgi_offset(pointer)
#define FP_SEG(pointer) 0

__BGI_C union REGS __bgi_registers;
#define _AX __bgi_registers.x.ax
#define _BX __bgi_registers.x.bx
#define _CX __bgi_registers.x.cx
#define _DX __bgi_registers.x.dx
#define _AL __bgi_registers.h.al
#define _AH __bgi_registers.h.ah
#define _BL __bgi_registers.h.bl
#define _BH __bgi_registers.h.bh
#define _CL __bgi_registers.h.cl
#define _CH __bgi_registers.h.ch
#define _DL __bgi_registers.h.dl
#define _DH __bgi_registers.h.dh
