/* The platform's random numbers, itoa and its kin, and system. */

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

LIBRARY void srand(unsigned seed) { random_state = seed & SEED_MASK; }
LIBRARY int rand(void) { return next_random(); }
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

/* Only decimal numbers have a sign. */
static char *format_number(int64_t value, char *text, int radix)
{
    char *end = text;
    if (radix == 10 && value < 0) {
        *end++ = '-';
        value = -value;
    }
    if (radix >= 2 && radix <= 36)
        end = digits(value, end, radix);
    *end = 0;
    return text;
}

LIBRARY char *itoa(int value, char *text, int radix) { return format_number(value, text, radix); }
LIBRARY char *ltoa(long value, char *text, int radix) { return format_number((int32_t)value, text, radix); }
LIBRARY char *ultoa(unsigned long value, char *text, int radix) { return format_number((uint32_t)value, text, radix); }

/* cls is a call of its own, since a console game makes one for each move and needs no answer. */
LIBRARY int system(const char *command)
{
    ENTER;
    if (!command || strcmp(command, "cls") != 0)
        return __bgi_command(command);
    __bgi_cls();
    return 0;
}
