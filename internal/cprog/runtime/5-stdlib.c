/* Random numbers, the time, and Borland's conversions. */

static uint32_t random_state;
static long start_time;

__attribute__((constructor(102))) static void ask_for_seed(void)
{
    struct reply reply = ASK("start", 0);
    random_state = reply.values[0];
    start_time = reply.values[1];
}

#ifdef WINDOWS_CONSOLE
#define SEED_MASK 0xffffffff
#define NEXT_STATE(state) ((state) * 214013 + 2531011)
#else
#define SEED_MASK 0xffff
#define NEXT_STATE(state) ((state) * 22695477 + 1)
#endif

LIBRARY void __bgi_srand(unsigned seed) { random_state = seed & SEED_MASK; }

LIBRARY int __bgi_rand(void)
{
    random_state = NEXT_STATE(random_state);
    return random_state >> 16 & 0x7fff;
}

LIBRARY int __bgi_random(int range) { return range ? __bgi_rand() % range : 0; }
LIBRARY void randomize(void) { random_state = start_time & SEED_MASK; }

LIBRARY long __bgi_time(long *now)
{
    long seconds = start_time + read_clock() / 1000;
    if (now)
        *now = seconds;
    return seconds;
}

static long timer_ticks(void) { return read_clock() * 182 / 10000; }

LIBRARY long __bgi_clock(void) { return timer_ticks(); }

LIBRARY long biostime(int command, long ticks)
{
    static long offset;
    if (command == 1)
        offset = ticks - timer_ticks();
    return command == 1 ? ticks : timer_ticks() + offset;
}

static char *digits(uint32_t value, char *text, int radix)
{
    if (value >= (uint32_t)radix)
        text = digits(value / radix, text, radix);
    *text = "0123456789abcdefghijklmnopqrstuvwxyz"[value % radix];
    return text + 1;
}

/* Only decimal numbers have a sign; in other radixes the bits of Turbo C's type show. */
static char *format_number(int64_t value, uint32_t mask, char *text, int radix)
{
    char *end = text;
    if (radix == 10 && value < 0)
        *end++ = '-', value = -value;
    if (radix >= 2 && radix <= 36)
        end = digits(radix == 10 ? value : value & mask, end, radix);
    *end = 0;
    return text;
}

LIBRARY char *itoa(int value, char *text, int radix) { return format_number(value, 0xffff, text, radix); }
LIBRARY char *ltoa(long value, char *text, int radix) { return format_number((int32_t)value, 0xffffffff, text, radix); }
LIBRARY char *ultoa(unsigned long value, char *text, int radix) { return format_number((uint32_t)value, 0xffffffff, text, radix); }
