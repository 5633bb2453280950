/* The recorder. "record" waits for the host's next job; "record PROGRAM" runs a program that has stubs.c in it.
   It is built in the large model, since its interrupts run on the program's stack. */
#include <alloc.h>
#include <dos.h>
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdio.h>
#include <string.h>

#include "calls.h"
#include "files.c"
#include "client.c"
#include "video.c"
#include "hardware.c"
#include "idle.c"

/* What Turbo C pushes for an interrupt function, which may change it. */
#define REGISTERS unsigned bp, unsigned di, unsigned si, unsigned ds, unsigned es, \
    unsigned dx, unsigned cx, unsigned bx, unsigned ax, unsigned ip, unsigned cs, unsigned flags
#define CARRY_FLAG 0x01
#define ZERO_FLAG 0x40

static void hook_services(int);

static void stop_program(void)
{
    stopping = 1;
    _AX = 0x4c00;
    geninterrupt(0x21);
}

static void crash(char *cause)
{
    end_session(cause);
    stop_program();
}

static void interrupt on_division_by_zero(void) { crash("division by zero"); }
static void interrupt on_illegal_instruction(void) { crash("illegal instruction"); }

static void echo(char *text)
{
    for (; *text; text++)
        bdos(2, *text, 0);
}

static int read_key(void)
{
    send_screen();
    return (int)ask(request(CALL_getch, 0L, 0L, 0L, 0L), 0, 0);
}

/* read_line edits a line as DOSBox does, and hands it out in parts. */
static unsigned read_line(char *buffer, unsigned wanted)
{
    static char line[131];
    static unsigned size, next;
    char c;
    if (next == size) {
        for (size = next = 0; (c = read_key()) != '\r';)
            if (c == 0)
                read_key();
            else if (c == '\b' && size > 0)
                size--, echo("\b \b");
            else if (c != '\b' && c != '\n' && size < 127)
                line[size] = c, line[size + 1] = 0, echo(line + size++);
        echo(strcpy(line + size, "\r\n"));
        size += 2;
    }
    if (wanted > size - next)
        wanted = size - next;
    memcpy(buffer, line + next, wanted);
    next += wanted;
    return wanted;
}

static unsigned serve(int call, unsigned number, void *memory)
{
    struct reading *r = memory;
    word *words = memory;
    unsigned replies_before;
    if (call == DO_READ && r->handle != 0)
        return r->size = _read(r->handle, r->buffer, r->size);
    if (call == DO_READ_PORT)
        return read_port(number);
    send_screen();
    switch (call) {
    case DO_START: /* the program's start-up code has just taken the first of these */
        setvect(0, on_division_by_zero);
        setvect(6, on_illegal_instruction);
        hook_services(number);
        return (unsigned)SEED;
    case DO_KBHIT:
        return poll_keyboard(CALL_kbhit);
    case DO_BIOSKEY:
        return bios_key(number);
    case DO_GETCH:
        return read_key();
    case DO_UNGETCH:
        forget_polls();
        return (unsigned)ask(request(CALL_ungetch, (word)number, 0L, 0L, 0L), 0, 0);
    case DO_DELAY:
    case DO_SLEEP:
        replies_before = replies_read;
        if (sees_each_tick)
            promise.steps = 0;
        pass_time(call == DO_DELAY ? CALL_delay : CALL_sleep, (word)number);
        if (replies_read == replies_before)
            count_time(call == DO_DELAY ? number : 1000L * number);
        break;
    case DO_WRITE_PORT:
        write_port(number, FP_SEG(memory));
        break;
    case DO_SOUND:
        notify(request(CALL_sound, (word)number, 0L, 0L, 0L), 0);
        break;
    case DO_NOSOUND:
        notify(request(CALL_nosound, 0L, 0L, 0L, 0L), 0);
        break;
    case DO_READ_CLOCK:
        ask(request(CALL_read_clock, 0L, 0L, 0L, 0L), 0, memory);
        break;
    case DO_BIOSTIME:
        words[0] = ask(request(CALL_biostime, words[0], words[1], 0L, 0L), 0, 0);
        break;
    case DO_READ:
        r->size = read_line(r->buffer, r->size);
    }
    return 0;
}

/* enter and leave stand round each call of the program's. */
static void enter(unsigned flags)
{
    calls_running++;
    report_hardware(flags);
}

static void leave(void)
{
    calls_running--;
    has_called = 1;
}

static void interrupt on_call(REGISTERS)
{
    enter(flags);
    if (es == 0x40 || es == 0 && ds == _SS) /* in the large model a null pointer leaves a zero too */
        note_bios_segment(ax);
    ax = serve(ax, bx, MK_FP(cx, bx));
    leave();
}

/* pass_on has the host serve an interrupt. */
static void pass_on(int number, struct registers *r, void *memory)
{
    word registers[4];
    int flags;
    enter(r->flags);
    send_screen();
    registers[0] = r->ax, registers[1] = r->bx, registers[2] = r->cx, registers[3] = r->dx;
    flags = call_interrupt(number, registers, memory);
    r->ax = registers[0], r->bx = registers[1], r->cx = registers[2], r->dx = registers[3];
    r->flags = r->flags & ~(CARRY_FLAG | ZERO_FLAG) | flags;
    leave();
}

static void interrupt on_timer(struct registers r) { pass_on(TIMER_INTERRUPT, &r, 0); }
static void interrupt on_scan_code(struct registers r) { pass_on(SCAN_CODE_INTERRUPT, &r, 0); }
static void interrupt on_tick(void) {}
static void interrupt on_system(struct registers r) { pass_on(0x15, &r, 0); }
static void interrupt on_keyboard(struct registers r) { pass_on(0x16, &r, 0); }
static void interrupt on_mouse(struct registers r) { pass_on(0x33, &r, r.ax == 9 ? MK_FP(r.es, r.dx) : 0); }

static int start_up_reads; /* of the clock, that are still to come and are not the program's */

static void interrupt on_clock(struct registers r)
{
    if (start_up_reads > 0)
        start_up_reads--;
    else
        pass_on(0x1a, &r, 0);
}

enum { DOS_READ_AND_ECHO = 1, DOS_WRITE, DOS_DIRECT = 6, DOS_READ_RAW, DOS_READ, DOS_READ_LINE = 10, DOS_FLUSH = 12 };

static void set_ah(struct registers *r, int value) { r->ax = value << 8 | r->ax & 0xff; }

/* serve_dos leaves the keyboard and the clock to the host, but prints here, where the screen is. */
static void serve_dos(struct registers *r)
{
    int service = r->ax >> 8, then = r->ax & 0xff;
    if (service == DOS_DIRECT && (r->dx & 0xff) != 0xff) {
        r->ax = bdos(DOS_WRITE, r->dx, 0);
    } else if (service == DOS_READ_AND_ECHO) {
        set_ah(r, DOS_READ);
        pass_on(0x21, r, 0);
        _AL = r->ax, _AH = 0x0e, _BX = 7;
        geninterrupt(0x10);
    } else if (service == DOS_READ_LINE) { /* which is DOS's own, and gets its keys from on_keyboard */
        bdosptr(DOS_READ_LINE, MK_FP(r->ds, r->dx), 0);
    } else if (service == DOS_FLUSH && (then == DOS_READ_AND_ECHO || then == DOS_DIRECT || then == DOS_READ_LINE)) {
        r->ax = DOS_FLUSH << 8;
        pass_on(0x21, r, 0);
        r->ax = then << 8 | then;
        serve_dos(r);
    } else {
        pass_on(0x21, r, 0);
    }
    set_ah(r, service);
}

static void interrupt on_dos(struct registers r) { serve_dos(&r); }

/* hook_dos puts a few instructions before DOS, which send its services of the keyboard and the clock to on_dos. */
static void hook_dos(void)
{
    static char is_ours[256];
    static unsigned char code[] = {
        0x53, 0x88, 0xe3, 0xb7, 0,       /* push bx; bx = ah */
        0x2e, 0x80, 0xbf, 0, 0, 0, 0x5b, /* cmp is_ours[bx], 0; pop bx */
        0x74, 5, 0xea, 0, 0, 0, 0,       /* if not 0, jump to on_dos */
        0xea, 0, 0, 0, 0                 /* jump to DOS */
    };
    char *service;
    for (service = "\x01\x06\x07\x08\x0b\x0c\x2a\x2b\x2c\x2d"; *service; service++)
        is_ours[*service] = 1;
    *(unsigned *)(code + 8) = FP_OFF(is_ours);
    *(long *)(code + 15) = (long)on_dos;
    *(long *)(code + 20) = (long)getvect(0x21);
    setvect(0x21, (void interrupt (*)())code);
}

/* hook_services is called just before main, since the program's start-up code must have the real ones. */
static void hook_services(int clock_reads_to_come)
{
    start_up_reads = clock_reads_to_come;
    setvect(0x15, on_system);
    setvect(0x1a, on_clock);
    hook_dos();
}

#define ONLY_TIMER 0xfe

static void hook_hardware(void)
{
    setvect(1, on_trap);
    setvect(REAL_TIMER_INTERRUPT, on_real_tick);
    move_real_interrupts(REAL_TIMER_INTERRUPT, ONLY_TIMER);
    setvect(TIMER_INTERRUPT, unhooked_timer = on_timer);
    setvect(SCAN_CODE_INTERRUPT, unhooked_scan_code = on_scan_code);
    setvect(TICK_INTERRUPT, unhooked_tick = on_tick);
    /* The serial ports are switched off here, but not in the DOSBox that people use. */
    poke(0x40, 0x10, EQUIPMENT);
    poke(0x40, 0, 0x3f8);
    poke(0x40, 2, 0x2f8);
    ask(request(CALL_attach_hardware, 0L, 0L, 0L, 0L), 0, 0);
}

/* clear_free_memory makes each run start as in a DOSBox that has just been switched on. */
static void clear_free_memory(void)
{
    unsigned segment, paragraphs = allocmem(0xffff, &segment), i;
    if (allocmem(paragraphs, &segment) != -1)
        return;
    for (i = 0; i < paragraphs; i += 0x800)
        memset(MK_FP(segment + i, 0), 0, (paragraphs - i < 0x800 ? paragraphs - i : 0x800) * 16);
    freemem(segment);
}

int main(int argc, char **argv)
{
    static char vectors[1024];
    int mask = inportb(0x21);
    if (argc < 2) {
        await_job();
        return 0;
    }
    memcpy(vectors, MK_FP(0, 0), sizeof vectors);
    open_files(0);
    start_session();
    hook_video();
    setvect(RECORDER_INTERRUPT, on_call);
    setvect(0x16, on_keyboard);
    setvect(0x33, on_mouse);
    hook_hardware();
    clear_free_memory();
    if (spawnl(P_WAIT, argv[1], argv[1], NULL) == -1 && !stopping)
        end_session("DOS could not load it");
    disable();
    memcpy(MK_FP(0, 0), vectors, sizeof vectors); /* a program that was stopped has not put back its own */
    *(long *)BIOS_DATA(KEY_HEAD_AT) = 0x001e001eL; /* nor has it taken all its keys */
    *BIOS_DATA(SHIFT_FLAGS_AT) = 0;
    set_real_timer(USUAL_RATE);
    move_real_interrupts(TIMER_INTERRUPT, mask);
    if (!stopping) {
        written = 0;
        send_screen();
        end_session(NULL);
    }
    return 0;
}
