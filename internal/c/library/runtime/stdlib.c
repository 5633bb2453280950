/* Random numbers, Borland's conversions, and abort. */

static uint32_t random_state;

__attribute__((constructor(102))) static void seed_before_main(void) { random_state = SEED; }

#ifdef __BGI_WINDOWS
#define SEED_MASK 0xffffffff
#define NEXT_STATE(state) ((state) * 214013 + 2531011)
#else
#define SEED_MASK 0xffff
#define NEXT_STATE(state) ((state) * 22695477 + 1)
#endif

static int next_random(void)
{
    random_state = NEXT_STATE(random_state);
    return random_state >> 16 & 0x7fff;
}

static struct moment {
    word seconds, running_ms, year, month, day, ms_of_day, running_ticks;
} read_clock(void)
{
    struct moment now;
    __bgi_read_clock(&now);
    return now;
}

LIBRARY void __bgi_srand(unsigned seed) { random_state = seed & SEED_MASK; }
LIBRARY int __bgi_rand(void) { return next_random(); }
LIBRARY void randomize(void) { random_state = read_clock().seconds & SEED_MASK; }

#ifdef __BGI_TURBO_CPP_3
LIBRARY int __bgi_random(int range) { return (int64_t)next_random() * range / 32768; }
#else
LIBRARY int __bgi_random(int range) { return range ? next_random() % range : 0; }
#endif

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

/* In DOS this is an ordinary end, except that no atexit function runs and no file is flushed. */
LIBRARY void __bgi_abort(void)
{
    ENTER;
    print_text(stderr, "Abnormal program termination\n");
    check_null_area();
    post(request(CALL_aborted, 0L, 0L, 0L, 0L), NULL);
    end_session(NULL);
    _Exit(0);
}

static int starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

/* Turbo C 2.0 shows a condition with its macros expanded. Ours must not show:
   neither the prefix of a renamed function, nor the host's spelling of NULL. */
static void print_condition(const char *condition, const char *null)
{
    while (*condition) {
        if (starts_with(condition, "__bgi_")) {
            condition += strlen("__bgi_");
        } else if (null && starts_with(condition, null)) {
            condition += strlen(null);
            print_text(stderr, *condition ? "0 " : "0"); /* it puts a space between a macro and what follows */
        } else {
            print_char(stderr, *condition++);
        }
    }
}

void __bgi_assertion_failed(const char *condition, const char *null, const char *file, int line)
{
    char number[32];
    ENTER;
    sprintf(number, ", line %d\n", line);
    print_text(stderr, "Assertion failed: ");
    print_condition(condition, null);
    print_text(stderr, ", file ");
    print_text(stderr, file);
    print_text(stderr, number);
    __bgi_abort();
}
