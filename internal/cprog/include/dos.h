/* Turbo C's dos.h. */
#ifndef __DOS_H
#define __DOS_H

__BGI_C void delay(unsigned milliseconds), sleep(unsigned seconds);
__BGI_C void sound(unsigned hertz), nosound(void);

/* Types alone, so that a program that goes to the hardware is refused by the name of its call. */
struct WORDREGS { unsigned short ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; };
struct SREGS { unsigned short es, cs, ss, ds; };
struct REGPACK { unsigned short r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };
struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };

#endif
