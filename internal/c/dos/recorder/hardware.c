/* The timer, the keyboard and the speaker are the host's. The real interrupts are moved out of the program's way,
   and the host says when to raise one that the program has a handler for. */

#define PROGRAM_VECTOR(number) (*(void interrupt (**)())MK_FP(0, 4 * (number)))
#define BIOS_DATA(offset) ((char *)MK_FP(0x40, offset))
#define INTERRUPT_FLAG 0x200

#define TIMER_INTERRUPT 8
#define SCAN_CODE_INTERRUPT 9
#define TICK_INTERRUPT 0x1c

#define SHIFT_FLAGS_AT 0x17
#define KEY_HEAD_AT 0x1a
#define KEY_RING_END 0x3e
#define TICKS_AT 0x6c

enum { RAISE_INTERRUPT, STORE_BIOS_DATA };
enum { TIMER_HOOK = 1, TICK_HOOK = 2, KEYBOARD_HOOK = 4 };

/* The BIOS's data as it was last stored, to tell what the program has changed. */
static char keyboard_data[KEY_RING_END - SHIFT_FLAGS_AT];
static long ticks, nanoseconds_since_tick;
static int sees_each_tick; /* so no promise is good for a delay */

static int hooks, is_disabled, handlers_running;
static void interrupt (*unhooked_timer)(), interrupt (*unhooked_scan_code)(), interrupt (*unhooked_tick)();

/* These are divisors of the real timer, which idle.c looks at a program by. It runs fast only for one that is likely
   to be idle often, since each tick changes what lies below the stack. */
#define USUAL_RATE 0
#define FAST_RATE 60

static void set_real_timer(unsigned divisor)
{
    static unsigned current = USUAL_RATE;
    if (divisor == current)
        return;
    current = divisor;
    outportb(0x43, 0x36);
    outportb(0x40, divisor & 0xff);
    outportb(0x40, divisor >> 8);
}

/* report_write needs no answer, which would bring data that undoes the program's other writes. */
static void report_write(int offset, void *stored, unsigned size)
{
    struct request *r;
    if (memcmp(stored, BIOS_DATA(offset), size) == 0)
        return;
    memcpy(stored, BIOS_DATA(offset), size);
    r = request(CALL_write_bios_data, (word)offset, 0L, 0L, 0L);
    r->size = size;
    post(r, stored);
    forget_polls();
}

static int find_hooks(void)
{
    long *vectors = MK_FP(0, 0);
    return (vectors[TIMER_INTERRUPT] != (long)unhooked_timer ? TIMER_HOOK : 0) |
           (vectors[TICK_INTERRUPT] != (long)unhooked_tick ? TICK_HOOK : 0) |
           (vectors[SCAN_CODE_INTERRUPT] != (long)unhooked_scan_code ? KEYBOARD_HOOK : 0);
}

/* report_hardware tells the host what the program has done to the vectors, its flags and the BIOS's data.
   It runs at each call, so it looks at only the few bytes that a write of any effect must change. */
static void report_hardware(unsigned flags)
{
    int found = find_hooks();
    int disabled = handlers_running ? is_disabled : found && !(flags & INTERRUPT_FLAG);
    char *bios = BIOS_DATA(0);
    int has_written = *(long *)(bios + TICKS_AT) != ticks || bios[SHIFT_FLAGS_AT] != keyboard_data[0] ||
                      *(long *)(bios + KEY_HEAD_AT) != *(long *)(keyboard_data + KEY_HEAD_AT - SHIFT_FLAGS_AT);
    if (has_written) {
        report_write(TICKS_AT, &ticks, sizeof ticks);
        report_write(SHIFT_FLAGS_AT, keyboard_data, sizeof keyboard_data);
    }
    if (has_written || found != hooks || disabled != is_disabled) {
        if (found != hooks)
            set_real_timer(found ? FAST_RATE : USUAL_RATE);
        hooks = found;
        is_disabled = disabled;
        ask(request(CALL_set_hooks, (word)hooks, (word)is_disabled, 0L, 0L), 0, 0);
    }
}

/* obey is for an order that the host gives before a reply. */
static void obey(word *order)
{
    word kind = order[0], *arguments = order + 2;
    if (kind == STORE_BIOS_DATA) {
        *(long *)BIOS_DATA(TICKS_AT) = ticks = arguments[0];
        nanoseconds_since_tick = arguments[1];
        sees_each_tick = (int)arguments[2];
        get_bytes(keyboard_data, (word)sizeof keyboard_data);
        memcpy(BIOS_DATA(SHIFT_FLAGS_AT), keyboard_data, sizeof keyboard_data);
        return;
    }
    handlers_running++;
    promise.steps = 0; /* time may have passed since it was made */
    PROGRAM_VECTOR((int)arguments[0])();
    report_hardware(0);
    send_screen();
    handlers_running--;
    post(request(CALL_return_from_handler, 0L, 0L, 0L, 0L), 0);
    flush_bytes();
}

/* count_time moves the count of ticks on as the host will, for time that has passed without a reply. */
static void count_time(long milliseconds)
{
    while (milliseconds > 0) {
        unsigned part = milliseconds < 2000 ? milliseconds : 2000; /* whose nanoseconds fit a long */
        milliseconds -= part;
        nanoseconds_since_tick += part * 1000000L;
        for (; nanoseconds_since_tick >= NANOSECONDS_PER_TICK; nanoseconds_since_tick -= NANOSECONDS_PER_TICK)
            ticks++;
    }
    *(long *)BIOS_DATA(TICKS_AT) = ticks;
}

/* read_video_status counts reads as the host does for a program of its own, and asks it only once a frame. */
static unsigned read_video_status(void)
{
    static unsigned reads;
    if (++reads < READS_PER_FRAME)
        return reads & 1;
    reads = 0;
    send_screen();
    ask(request(CALL_await_retrace, 0L, 0L, 0L, 0L), 0, 0);
    return 9;
}

static unsigned read_port(unsigned port)
{
    unsigned ignored;
    if (port == VIDEO_STATUS_PORT) {
        ignored = inportb(port); /* a read also makes the next byte at port 3C0h an index */
        return read_video_status();
    }
    send_screen();
    return (unsigned)ask(request(CALL_read_port, (word)port, 0L, 0L, 0L), 0, 0);
}

static void write_port(unsigned port, unsigned value)
{
    if (port != 0x20) /* which only ends an interrupt */
        ask(request(CALL_write_port, (word)port, (word)value, 0L, 0L), 0, 0);
}

/* move_real_interrupts gives those of the first controller a new first vector and a mask. */
static void move_real_interrupts(int first_vector, int mask)
{
    disable();
    outportb(0x20, 0x11); /* starts the controller afresh, with the three words that follow */
    outportb(0x21, first_vector);
    outportb(0x21, 4);
    outportb(0x21, 1);
    outportb(0x21, mask);
    enable();
}
