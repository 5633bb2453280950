/* Keys and delays. The board game polls and delays 600 times a move, and a round
   trip for each would be far too slow. So when the host finds no key, it also
   says how many more rounds will find none; those are counted here and sent as one. */

#define SPINS_PER_IDLE 1000

static int quiet_rounds;  /* promised by the host */
static int found_nothing; /* the last call was a poll without a key */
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
    } else if (quiet_rounds > 0) {
        quiet_rounds--;
        unreported.poll = found_nothing = 1;
        return 0;
    }
    reply = ASK(name, 1);
    found_nothing = reply.values[0] == 0;
    quiet_rounds = found_nothing ? reply.values[1] : 0;
    spins = 0;
    return reply.values[0];
}

static int take_key(const char *name, int command)
{
    quiet_rounds = 0;
    return ASK(name, command).values[0];
}

LIBRARY int bioskey(int command) { return command == 1 ? poll_keyboard("bioskey") : take_key("bioskey", command); }
LIBRARY int kbhit(void) { return poll_keyboard("kbhit"); }
LIBRARY int getch(void) { return take_key("getch", 0); }

/* A program's clock is the sum of its delays, so that a trace is the same on any machine. */
static int64_t elapsed_ms;
static int clock_was_read;

static void count_time(unsigned milliseconds)
{
    elapsed_ms += milliseconds;
    clock_was_read = 0;
}

static void pass_time(const char *name, int amount)
{
    TELL(name, amount);
    if (quiet_rounds == 0)
        flush();
}

LIBRARY void delay(unsigned milliseconds)
{
    int ms = milliseconds & 0xffff; /* Turbo C's unsigned */
    count_time(ms);
    if (unreported.poll && (unreported.rounds == 0 || unreported.milliseconds == ms) && quiet_rounds > 0) {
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
    count_time(milliseconds);
    held_keys[ask("Sleep", (struct request){.args = {milliseconds}}, NULL, held_keys).size] = 0;
}

short __bgi_GetAsyncKeyState(int key) { return key != 0 && strchr((char *)held_keys, key) ? INT16_MIN : 0; }

LIBRARY void sound(unsigned hertz) { TELL("sound", hertz & 0xffff); }
LIBRARY void nosound(void) { TELL("sound", 0); }
