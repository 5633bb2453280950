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

#if __TURBOC__ > 0x0200
#define _chain_intr(handler) do { (_chain_intr)(handler); return; } while (0)
#endif
