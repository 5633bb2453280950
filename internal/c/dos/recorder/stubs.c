/* Linked with the program, in place of the library's keyboard, clock and speaker. Each call goes to record.c
   through an interrupt, so that the program's memory is laid out as it would be without us. */
#include <dos.h>
#include "calls.h"

#define RECORDER(call, argument) (_BX = (argument), _AX = (call), geninterrupt(RECORDER_INTERRUPT), _AX)

int putch(int);
void srand(unsigned);

static void pass_memory(int call, void far *memory)
{
    _CX = FP_SEG(memory);
    RECORDER(call, FP_OFF(memory));
}

/* Turbo C 2.0 has no other way to run code before main. */
#if __TURBOC__ < 0x290
void _setargv(void)
#else
static void before_main(void)
#endif
{
    int clock_reads_to_come = __TURBOC__ < 0x290; /* its start-up code notes the time afterwards */
    srand(RECORDER(DO_START, clock_reads_to_come));
}
#if __TURBOC__ >= 0x290
#pragma startup before_main 64
#endif

#ifndef OWN_kbhit
int kbhit(void) { return RECORDER(DO_KBHIT, 0); }
#endif
#ifndef OWN_getch
int getch(void) { return RECORDER(DO_GETCH, 0); }
#endif
#ifndef OWN_ungetch
int ungetch(int c) { return RECORDER(DO_UNGETCH, c); }
#endif
#ifndef OWN_getche
int getche(void)
{
    int c = RECORDER(DO_GETCH, 0);
    return c ? putch(c) : c;
}
#endif
#ifndef OWN_bioskey
int bioskey(int command) { return RECORDER(DO_BIOSKEY, command); }
#endif
#ifndef OWN_delay
void delay(unsigned milliseconds) { RECORDER(DO_DELAY, milliseconds); }
#endif
#ifndef OWN_sleep
void sleep(unsigned seconds) { RECORDER(DO_SLEEP, seconds); }
#endif

#ifndef OWN_sound
void sound(unsigned hertz) { RECORDER(DO_SOUND, hertz); }
#endif
#ifndef OWN_nosound
void nosound(void) { RECORDER(DO_NOSOUND, 0); }
#endif

#ifndef OWN_time
long time(long *kept)
{
    struct moment now;
    pass_memory(DO_READ_CLOCK, &now);
    return kept ? *kept = now.seconds : now.seconds;
}
#endif
#ifndef OWN_clock
long clock(void)
{
    struct moment now;
    pass_memory(DO_READ_CLOCK, &now);
    return now.running_ticks;
}
#endif
#ifndef OWN_biostime
long biostime(int command, long ticks)
{
    long arguments[2];
    arguments[0] = command, arguments[1] = ticks;
    pass_memory(DO_BIOSTIME, arguments);
    return arguments[0];
}
#endif
#ifndef OWN_gettime
void gettime(struct time *t)
{
    struct moment now;
    pass_memory(DO_READ_CLOCK, &now);
    t->ti_hour = now.ms_of_day / 3600000L, t->ti_min = now.ms_of_day / 60000L % 60;
    t->ti_sec = now.ms_of_day / 1000 % 60, t->ti_hund = now.ms_of_day / 10 % 100;
}
#endif
#ifndef OWN_getdate
void getdate(struct date *d)
{
    struct moment now;
    pass_memory(DO_READ_CLOCK, &now);
    d->da_year = now.year, d->da_mon = now.month, d->da_day = now.day;
}
#endif

/* The ports of the timer, the keyboard and the speaker, and the video card's status, are the recorder's too.
   The prologue of each module turns the compiler's own instructions for ports into these calls. */
static int is_recorders(unsigned port)
{
    return port < 0x70 && port >= 0x20 || port == 0x201 || port == VIDEO_STATUS_PORT;
}

unsigned char __bgi_inportb(int port)
{
    return is_recorders(port) ? RECORDER(DO_READ_PORT, port) : __inportb__(port);
}

void __bgi_outportb(int port, unsigned char value)
{
    if (is_recorders(port) && port != VIDEO_STATUS_PORT) {
        _CX = value;
        RECORDER(DO_WRITE_PORT, port);
    } else {
        __outportb__(port, value);
    }
}

int __bgi_inportw(int port)
{
    int low = __bgi_inportb(port);
    return low | __bgi_inportb(port + 1) << 8;
}

void __bgi_outportw(int port, int value)
{
    __bgi_outportb(port, value);
    __bgi_outportb(port + 1, value >> 8);
}

/* These are the library's functions for ports. Most are macros too. */
#ifndef OWN_inport
int inport(int port) { return __bgi_inportw(port); }
#endif
#ifndef OWN_outport
void outport(int port, int value) { __bgi_outportw(port, value); }
#endif
#undef inportb
#ifndef OWN_inportb
unsigned char inportb(int port) { return __bgi_inportb(port); }
#endif
#undef outportb
#ifndef OWN_outportb
void outportb(int port, unsigned char value) { __bgi_outportb(port, value); }
#endif

/* All of stdio and the streams reads through this. DOS's own line input cannot be recorded,
   since the recorder's calls of DOS would spoil the line. */
int _read(int handle, void *buffer, unsigned size)
{
    struct reading r;
    r.handle = handle, r.buffer = buffer, r.size = size;
    pass_memory(DO_READ, &r);
    return r.size;
}

/* A program that links its driver and fonts in gets them from their files here. */
int __bgi_register(void) { return 0; }
void EGAVGA_driver(void) {}
void triplex_font(void) {}
void small_font(void) {}
void sansserif_font(void) {}
void gothic_font(void) {}
