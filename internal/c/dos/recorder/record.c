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

/* What Turbo C pushes for an interrupt function, which may change it. */
#define REGISTERS unsigned bp, unsigned di, unsigned si, unsigned ds, unsigned es, \
    unsigned dx, unsigned cx, unsigned bx, unsigned ax, unsigned ip, unsigned cs, unsigned flags
#define ZERO_FLAG 0x40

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
    if (call == DO_READ && r->handle != 0)
        return r->size = _read(r->handle, r->buffer, r->size);
    send_screen();
    switch (call) {
    case DO_START: /* the program's start-up code has just taken the first of these */
        setvect(0, on_division_by_zero);
        setvect(6, on_illegal_instruction);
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
        pass_time(call == DO_DELAY ? CALL_delay : CALL_sleep, (word)number);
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

static void interrupt on_call(REGISTERS) { ax = serve(ax, bx, MK_FP(cx, bx)); }

/* pass_on has the host serve an interrupt. Its registers are pushed in the order DX, CX, BX, AX. */
static int pass_on(int number, unsigned *pushed, void *memory)
{
    word registers[4];
    int i, flags;
    send_screen();
    for (i = 0; i < 4; i++)
        registers[i] = pushed[3 - i];
    flags = call_interrupt(number, registers, memory);
    for (i = 0; i < 4; i++)
        pushed[3 - i] = (unsigned)registers[i];
    return flags;
}

static void interrupt on_keyboard(REGISTERS) { flags = flags & ~ZERO_FLAG | pass_on(0x16, &dx, 0); }
static void interrupt on_mouse(REGISTERS) { pass_on(0x33, &dx, ax == 9 ? MK_FP(es, dx) : 0); }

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
    clear_free_memory();
    if (spawnl(P_WAIT, argv[1], argv[1], NULL) == -1 && !stopping)
        end_session("DOS could not load it");
    disable();
    memcpy(MK_FP(0, 0), vectors, sizeof vectors); /* a program that was stopped has not put back its own */
    enable();
    if (!stopping) {
        written = 0;
        send_screen();
        end_session(NULL);
    }
    return 0;
}
