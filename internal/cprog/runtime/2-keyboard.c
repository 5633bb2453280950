/* Keys and delays. The board game polls and delays 600 times a move, and a round
   trip for each would be far too slow. So when the host finds no key, it also
   says for how long none will come. Until then polls are answered here, and
   rounds of polling and delaying are counted and reported as one. */

#define SPINS_PER_IDLE 10000

static int quiet_delays;  /* promised by the host */
static int quiet_sleeps;  /* likewise, for Windows' Sleep */
static int just_delayed;  /* and not polled since */
static int found_nothing; /* the last call was a poll without a key */
static int peeked_key;    /* the next that bioskey(0) will get, if known */
static struct { int rounds, milliseconds, poll; } unreported;

static void report_idle_rounds(void)
{
    if (unreported.rounds > 0 || unreported.poll)
        write_request("rounds", (struct request){.args = {unreported.rounds, unreported.milliseconds, unreported.poll}}, NULL);
    unreported.rounds = unreported.poll = found_nothing = 0;
}

static int poll_keyboard(const char *name)
{
    static unsigned spins;
    struct reply reply;
    if (found_nothing) {
        if (++spins % SPINS_PER_IDLE != 0)
            return 0;
        TELL("idle", 0);
    } else if (quiet_delays > 0 && just_delayed) {
        just_delayed = spins = 0;
        unreported.poll = found_nothing = 1;
        return 0;
    }
    reply = ASK(name, 1);
    found_nothing = reply.values[0] == 0;
    quiet_delays = found_nothing ? reply.values[1] : 0;
    just_delayed = spins = 0;
    return reply.values[0];
}

static int take_key(const char *name, int command)
{
    quiet_delays = quiet_sleeps = peeked_key = 0;
    return ASK(name, command).values[0];
}

LIBRARY int bioskey(int command)
{
    int key = peeked_key;
    if (command == 1)
        return peeked_key = poll_keyboard("bioskey");
    if (command != 0 || key == 0)
        return take_key("bioskey", command);
    peeked_key = 0;
    TELL("bioskey", 0);
    return key;
}

LIBRARY int kbhit(void) { return poll_keyboard("kbhit"); }
LIBRARY int getch(void) { return take_key("getch", 0); }

/* A program's clock is the sum of its delays, so that a trace is the same on any machine. */
static int64_t elapsed_ms;
static int clock_was_read;

static void count_time(unsigned milliseconds)
{
    elapsed_ms += milliseconds;
    clock_was_read = 0;
    just_delayed = 1;
    if (quiet_delays > 0)
        quiet_delays--;
}

static void pass_time(const char *name, int amount)
{
    TELL(name, amount);
    if (quiet_delays == 0)
        flush();
}

LIBRARY void delay(unsigned milliseconds)
{
    int ms = milliseconds & 0xffff; /* Turbo C's unsigned */
    count_time(ms);
    if (unreported.poll && (unreported.rounds == 0 || unreported.milliseconds == ms) && quiet_delays > 0) {
        unreported.rounds++;
        unreported.milliseconds = ms;
        unreported.poll = found_nothing = 0;
    } else {
        pass_time("delay", ms);
    }
}

static void sleep_ms(unsigned milliseconds)
{
    count_time(milliseconds);
    pass_time("sleep", milliseconds);
}

LIBRARY void __bgi_sleep(unsigned seconds) { sleep_ms((seconds & 0xffff) * 1000); }

/* A loop that watches the clock in place of a delay must see it move, and must not take a core. */
static int64_t read_clock(void)
{
    if (clock_was_read)
        sleep_ms(5);
    clock_was_read = 1;
    return elapsed_ms;
}

static unsigned char held_keys[257]; /* ends with a zero */

void __bgi_Sleep(unsigned milliseconds)
{
    struct reply reply = {.values = {quiet_sleeps - 1}};
    count_time(milliseconds);
    if (quiet_sleeps > 0)
        TELL("Sleep", milliseconds);
    else
        reply = ask("Sleep", (struct request){.args = {milliseconds}}, NULL, held_keys);
    quiet_sleeps = reply.values[0];
    held_keys[reply.size] = 0;
}

short __bgi_GetAsyncKeyState(int key) { return key != 0 && strchr((char *)held_keys, key) ? INT16_MIN : 0; }

LIBRARY void sound(unsigned hertz) { TELL("sound", hertz & 0xffff); }
LIBRARY void nosound(void) { TELL("sound", 0); }
