/* The program's end of the connection to a Session, in C that Turbo C 2.0 takes.
   Whoever includes it gives: word, put_bytes, get_bytes, flush_bytes, and place.

   A game may poll and delay hundreds of times a move, and a round trip for each would
   be far too slow. So each reply carries the machine's promise that no input comes
   for a while. Until then a poll that has found nothing is answered here, and the
   machine is told afterwards how many there were. */

struct request { word call, place, args[6], size; };
struct reply { word value, size, steps, polls, inputs; };

enum { KEYBOARD_POLL, MOUSE_POLL, HELD_KEY_POLL };
#define MAX_ROUNDS 16384

#ifndef GET_HEAD /* the recorder has its own */
#define GET_HEAD(head) get_bytes(head, sizeof *(head))
#endif

static struct reply promise;
static word settings[4];
#define SEED settings[0]
#define STEP_IS_MOVE settings[1] /* so only a poll or a delay after some drawing can end a step */
#define CALLS_ARE_LOGGED settings[2]
#define CONSOLE_IS_GBK settings[3]

/* kbhit has its own entry, since only it sees the second half of a special key that getch has begun. */
#define KBHIT_ENTRY (HELD_KEY_POLL + 256)
static char found_nothing[KBHIT_ENTRY + 1];
static int drawn_since_turn, drawn_since_poll;
static word requests_sent;
static unsigned rounds_unasked;
static struct { unsigned rounds, milliseconds, kind, polls; } unreported;

static void put_request(struct request *r, const void *data)
{
    r->place = place;
    put_bytes(r, sizeof *r);
    put_bytes(data, (unsigned)r->size);
    requests_sent++;
}

static struct request *request(int call, word a, word b, word c, word d)
{
    static struct request r;
    memset(&r, 0, sizeof r);
    r.call = call, r.args[0] = a, r.args[1] = b, r.args[2] = c, r.args[3] = d;
    return &r;
}

static void catch_up(void)
{
    static struct request r = {CALL_catch_up};
    if (unreported.rounds > 0 || unreported.polls > 0) {
        r.args[0] = unreported.rounds, r.args[1] = unreported.milliseconds;
        r.args[2] = unreported.kind, r.args[3] = unreported.polls;
        unreported.rounds = unreported.polls = 0;
        put_request(&r, 0);
    }
}

/* Requests pile up in a buffer until one needs an answer, or the promise runs out. */
static void post(struct request *r, const void *data)
{
    catch_up();
    put_request(r, data);
}

/* notify is for a call that may change the screen. */
static void notify(struct request *r, const void *data)
{
    post(r, data);
    drawn_since_turn = drawn_since_poll = 1;
}

static void forget_polls(void) { memset(found_nothing, 0, sizeof found_nothing); }

static word ask(struct request *r, const void *data, void *answer)
{
    word inputs = promise.inputs;
    r->call |= WANTS_REPLY;
    notify(r, data);
    flush_bytes();
    GET_HEAD(&promise);
    get_bytes(answer, promise.size);
    if (promise.inputs != inputs)
        forget_polls();
    rounds_unasked = 0;
    return promise.value;
}

/* count_move is for a poll or a delay. Only the machine can tell whether it ends a move, so any that could counts as one. */
static void count_move(void)
{
    if (STEP_IS_MOVE && drawn_since_turn && promise.steps > 0)
        promise.steps--;
    drawn_since_turn = 0;
}

/* is_promised reports whether a poll is sure to find nothing, and then counts it. */
static int is_promised(unsigned kind, int key)
{
    int cost = drawn_since_poll ? DRAWING_POLL : 1;
    count_move();
    if (promise.steps == 0 || promise.polls <= cost || !found_nothing[kind + key])
        return 0;
    if (unreported.kind != kind)
        catch_up();
    promise.polls -= cost;
    unreported.kind = kind;
    unreported.polls++;
    if (kind == KEYBOARD_POLL)
        drawn_since_poll = 0;
    return 1;
}

static int poll_for(unsigned kind, int key, int call, int argument)
{
    int value;
    if (is_promised(kind, key))
        return 0;
    value = (int)ask(request(call, (word)argument, 0L, 0L, 0L), 0, 0);
    found_nothing[kind + key] = value == 0;
    drawn_since_turn = 0;
    if (kind == KEYBOARD_POLL)
        drawn_since_poll = 0;
    return value;
}

static int poll_keyboard(int call) { return poll_for(KEYBOARD_POLL, call == CALL_bioskey ? 0 : KBHIT_ENTRY, call, 1); }

static int bios_key(int command)
{
    return (command & 15) == 1 ? poll_keyboard(CALL_bioskey) : (int)ask(request(CALL_bioskey, (word)command, 0L, 0L, 0L), 0, 0);
}

/* call_interrupt takes and gives AX, BX, CX and DX, and returns the flags. A new mouse pointer comes as memory. */
static int call_interrupt(int number, word registers[4], const void *memory)
{
    static word mouse[4];
    int asks_mouse = number == 0x33 && registers[0] == 3, flags;
    struct request *r;
    if (number == 0x16 && (registers[0] >> 8 & 15) == 1 && !poll_keyboard(CALL_bioskey))
        return 0x40;
    if (asks_mouse && is_promised(MOUSE_POLL, 0)) {
        memcpy(registers, mouse, sizeof mouse);
        return 0;
    }
    r = request(CALL_interrupt, (word)number, registers[0], registers[1], registers[2]);
    r->args[4] = registers[3];
    r->size = memory ? 64 : 0;
    flags = (int)ask(r, memory, registers);
    memcpy(mouse, registers, sizeof mouse);
    found_nothing[MOUSE_POLL] = asks_mouse;
    return flags;
}

static void pass_time(int call, word amount)
{
    int is_round = call == CALL_delay && unreported.polls == 1 && unreported.kind == KEYBOARD_POLL &&
                   (unreported.rounds == 0 || unreported.milliseconds == amount);
    if (promise.steps == 0 || ++rounds_unasked > MAX_ROUNDS) {
        ask(request(call, amount, 0L, 0L, 0L), 0, 0);
        return;
    }
    if (is_round)
        unreported.rounds++, unreported.milliseconds = (unsigned)amount, unreported.polls = 0;
    else
        post(request(call, amount, 0L, 0L, 0L), 0);
    count_move();
    if (!STEP_IS_MOVE) {
        promise.steps--;
        promise.polls = SPINNING_POLLS;
    }
    if (promise.steps == 0) {
        catch_up();
        flush_bytes();
    }
}

static void start_session(void)
{
    memset(&promise, 0, sizeof promise);
    memset(&unreported, 0, sizeof unreported);
    forget_polls();
    ask(request(CALL_start, 0L, 0L, 0L, 0L), 0, settings);
}

/* end_session says that the program has exited, or with a cause, crashed. A connection that ends without it is a crash too. */
static void end_session(const char *cause)
{
    struct request *r = request(cause ? CALL_crash : CALL_exit, 0L, 0L, 0L, 0L);
    r->size = cause ? strlen(cause) : 0;
    post(r, cause);
    flush_bytes();
}
