/* The recorder's vectors lie far from those that programs take for themselves. library/vectors.go knows them too. */
#define REAL_TIMER_INTERRUPT 0xe8 /* the controller needs a multiple of 8 */
#define RECORDER_INTERRUPT 0xe9
#define MODE_INTERRUPT 0xea

/* What stubs.c asks of record.c: AX is one of these, and BX its number, or CX:BX its memory.
   A port is in BX, and what is written to it in CX. */
enum {
    DO_START, DO_KBHIT, DO_GETCH, DO_UNGETCH, DO_BIOSKEY, DO_DELAY, DO_SLEEP, DO_READ_CLOCK, DO_BIOSTIME, DO_READ,
    DO_SOUND, DO_NOSOUND, DO_READ_PORT, DO_WRITE_PORT
};

#define VIDEO_STATUS_PORT 0x3da

struct moment { long seconds, running_ms, year, month, day, ms_of_day, running_ticks; };
struct reading { int handle; void far *buffer; unsigned size; };
