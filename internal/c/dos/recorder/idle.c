/* Finds out that the program is in an idle loop, as the virtual machine does: one that comes back to the very same
   state. The real timer looks at a program that has made no call for a while, and the trap flag then follows it. */

#define TRAP_FLAG 0x100
#define ES_PREFIX 0x26
#define LONGEST_ROUND 6000 /* in instructions: enough for the longest that the virtual machine finds */
#define STEPS_OF_SUM 300   /* what a sum of the memory that has changed counts as */
#define LONGEST_PAUSE 64   /* between two looks, in ticks of the real timer */
#define LONGEST_WORK 500   /* in ticks of the fast timer; a program that makes no call for longer is busy */
#define WORK_OF_TICK 55
#define OUR_STACK 1024     /* what our own interrupts may use below the program's */

struct registers { unsigned bp, di, si, ds, es, dx, cx, bx, ax, ip, cs, flags; };

/* The stages of a trace. The first round spares most other loops the sum of their memory. */
enum { NOT_TRACING, AWAIT_SAME_REGISTERS, AWAIT_SAME_STATE, AWAIT_TOP };

static int calls_running, has_called; /* of the recorder */
static int stage, reads_bios_data;
static unsigned steps, pause = 1, ticks_waited, work;
static struct registers first, *first_frame, *top_frame;
static unsigned long first_sum, top;

/* reaches_bios_data reports whether a segment is one that programs reach the BIOS's data by. */
static int reaches_bios_data(unsigned segment) { return segment < 0x50; }

/* sum_bytes is for those before a pointer, four at a time. In C it would take most of a step's time. */
static unsigned long sum_bytes(void *end, unsigned count)
{
    _CX = count / 4;
    __emit__(0x1e, 0x56, 0xc5, 0x76, 6);          /* push ds, si; lds si, end */
    __emit__(0x66, 0x31, 0xc0, 0xe3, 12);         /* xor eax, eax; jcxz past the loop */
    __emit__(0x83, 0xee, 4, 0x66, 0x03, 0x04);    /* sub si, 4; add eax, [si] */
    __emit__(0x66, 0xc1, 0xc0, 5, 0xe2, 0xf4);    /* rol eax, 5; loop */
    __emit__(0x66, 0x0f, 0xa4, 0xc2, 16);         /* shld edx, eax, 16 */
    __emit__(0x5e, 0x1f);                         /* pop si, ds; the result is in DX:AX */
}

/* sum_memory stands for the program's variables and its stack. */
static unsigned long sum_memory(struct registers *r)
{
    long below_stack = ((long)FP_SEG(r) - r->ds << 4) + FP_OFF(r) - OUR_STACK;
    unsigned variables = below_stack < 0 || below_stack > 0xfffcL ? 0xfffc : (unsigned)below_stack & ~3;
    unsigned stack = -FP_OFF(r + 1) + 2; /* with the flags, so that no word of it is left over */
    return sum_bytes(MK_FP(r->ds, variables), variables) ^ sum_bytes(MK_FP(FP_SEG(r), 0), stack);
}

static int has_same_registers(struct registers *r)
{
    return r->ip == first.ip && r == first_frame && memcmp(r, &first, sizeof first) == 0;
}

static unsigned long address_of(struct registers *r) { return (unsigned long)r->cs << 16 | r->ip; }

/* note_top keeps the first instruction of the outermost function. */
static void note_top(struct registers *r)
{
    if (FP_OFF(r) > FP_OFF(top_frame) || r == top_frame && address_of(r) < top) {
        top_frame = r;
        top = address_of(r);
    }
}

static void begin_stage(int next)
{
    stage = next;
    steps = 0;
}

static void tell_host(int call, struct registers *r)
{
    calls_running++;
    report_hardware(r->flags);
    send_screen();
    ask(request(call, (word)reads_bios_data, 0L, 0L, 0L), 0, 0);
    calls_running--;
}

static int may_be_waiting(struct registers *r)
{
    return (reads_bios_data || find_hooks()) && r->flags & INTERRUPT_FLAG;
}

static void be_idle(struct registers *r)
{
    stage = NOT_TRACING;
    if (!may_be_waiting(r))
        return;
    tell_host(CALL_idle, r);
    pause = 1;
    work = 0;
}

static void follow(struct registers *r)
{
    int reads_by_es = reaches_bios_data(r->es) && peekb(r->cs, r->ip) == ES_PREFIX;
    reads_bios_data |= reads_by_es || reaches_bios_data(r->ds);
    switch (stage) {
    case AWAIT_SAME_REGISTERS:
        if (has_same_registers(r)) {
            first_sum = sum_memory(r);
            top_frame = r;
            top = address_of(r);
            begin_stage(AWAIT_SAME_STATE);
        }
        break;
    case AWAIT_SAME_STATE:
        note_top(r);
        if (!has_same_registers(r))
            break;
        if (sum_memory(r) == first_sum)
            begin_stage(AWAIT_TOP);
        else
            steps += STEPS_OF_SUM;
        break;
    case AWAIT_TOP:
        if (r == top_frame && address_of(r) == top)
            be_idle(r);
    }
}

static void interrupt on_trap(struct registers r)
{
    if (has_called || ++steps > LONGEST_ROUND)
        stage = NOT_TRACING;
    if (stage != NOT_TRACING)
        follow(&r);
    if (stage != NOT_TRACING)
        return;
    r.flags &= ~TRAP_FLAG;
    if (may_be_waiting(&r))
        set_real_timer(FAST_RATE);
}

static void interrupt on_real_tick(struct registers r)
{
    int is_in_program = !calls_running && r.cs > _CS && r.cs < 0xa000;
    outportb(0x20, 0x20);
    if (has_called) {
        has_called = ticks_waited = work = reads_bios_data = 0;
        stage = NOT_TRACING;
        pause = 1;
        return;
    }
    if (!is_in_program || stage != NOT_TRACING && r.flags & TRAP_FLAG)
        return;
    stage = NOT_TRACING; /* also for a trace whose flag the program has dropped */
    /* The graphics driver, which lies above the variables, must not have the screen read in its midst. */
    if (may_be_waiting(&r) && ++work >= LONGEST_WORK && r.cs < r.ds) {
        work = LONGEST_WORK - WORK_OF_TICK;
        tell_host(CALL_busy, &r);
    }
    if (++ticks_waited < pause)
        return;
    if (!find_hooks() && !reaches_bios_data(r.es) && !reaches_bios_data(r.ds))
        return;
    ticks_waited = reads_bios_data = 0;
    if (pause < LONGEST_PAUSE)
        pause *= 2;
    r.flags |= TRAP_FLAG;
    first = r;
    first_frame = &r;
    begin_stage(AWAIT_SAME_REGISTERS);
}

/* note_bios_segment is for a call that finds ES at the BIOS's data. The host hears of a poll once for each reply. */
static void note_bios_segment(int call)
{
    static unsigned told_at;
    if ((call == DO_KBHIT || call == DO_BIOSKEY) && told_at != replies_read) {
        told_at = replies_read;
        post(request(CALL_polls_by_bios_data, 0L, 0L, 0L, 0L), 0);
    }
}
