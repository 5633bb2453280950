/* The macros of dos.h. They come after the prototypes, since some have the names of functions. */
#define MK_FP(segment, offset) ((void far *)((unsigned long)(segment) << 16 | (unsigned)(offset)))
#define FP_OFF(pointer) ((unsigned)(pointer))
#define FP_SEG(pointer) ((unsigned)((unsigned long)(void far *)(pointer) >> 16))

#ifndef __cplusplus /* where they are only functions, and so may be the names of members too */
#define peek(segment, offset) (*(int far *)MK_FP(segment, offset))
#define peekb(segment, offset) (*(char far *)MK_FP(segment, offset))
#define poke(segment, offset, value) (peek(segment, offset) = (int)(value))
#define pokeb(segment, offset, value) (peekb(segment, offset) = (char)(value))
#endif

/* There is no processor, so its registers are a variable, which geninterrupt reads and sets. */
extern union { unsigned __word[10]; unsigned char __byte[8]; } __bgi_registers;
#define _AX (__bgi_registers.__word[0])
#define _BX (__bgi_registers.__word[1])
#define _CX (__bgi_registers.__word[2])
#define _DX (__bgi_registers.__word[3])
#define _BP (__bgi_registers.__word[4])
#define _SI (__bgi_registers.__word[5])
#define _DI (__bgi_registers.__word[6])
#define _DS (__bgi_registers.__word[7])
#define _ES (__bgi_registers.__word[8])
#define _FLAGS (__bgi_registers.__word[9])
#define _AL (__bgi_registers.__byte[0])
#define _AH (__bgi_registers.__byte[1])
#define _BL (__bgi_registers.__byte[2])
#define _BH (__bgi_registers.__byte[3])
#define _CL (__bgi_registers.__byte[4])
#define _CH (__bgi_registers.__byte[5])
#define _DL (__bgi_registers.__byte[6])
#define _DH (__bgi_registers.__byte[7])
