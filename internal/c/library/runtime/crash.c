/* The stack, from which the host finds the user's line: that of a crash, or of a call that is logged. */
#ifdef _WIN32
/* There unwind.h needs the real windows.h, whose calls are not ours. */
typedef enum { _URC_NO_REASON = 0, _URC_END_OF_STACK = 5 } _Unwind_Reason_Code;
struct _Unwind_Context;
uintptr_t _Unwind_GetIPInfo(struct _Unwind_Context *, int *);
int _Unwind_Backtrace(_Unwind_Reason_Code (*)(struct _Unwind_Context *, void *), void *);
#else
#include <unwind.h>
#endif

struct backtrace {
    word addresses[24];
    int count;
};

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *context, void *argument)
{
    struct backtrace *trace = argument;
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
    trace->addresses[trace->count++] = ADDRESS(address + interrupted); /* the host steps back from a return address */
    return trace->count < sizeof trace->addresses / sizeof(word) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void send_stack(void)
{
    struct backtrace trace = {{0}};
    struct request r = {CALL_stack};
    _Unwind_Backtrace(note_frame, &trace);
    r.size = trace.count * sizeof(word);
    post(&r, trace.addresses);
}

/* Printing may come by way of a stream, so its caller need not be the user's code. */
static void send_stack_if_logged(void)
{
    if (CALLS_ARE_LOGGED)
        send_stack();
}

static const struct { int signal; const char *cause; } crashes[] = {
    {SIGSEGV, "segmentation fault"},
    {SIGFPE, "division by zero"},
    {SIGABRT, "abort"},
    {SIGILL, "illegal instruction"},
#ifdef SIGBUS
    {SIGBUS, "bus error"},
#endif
};
#define CRASH_KINDS (sizeof crashes / sizeof *crashes)

static void report_crash(int number)
{
    static int reports; /* a ruined stack can bring the unwinder down too */
    if (reports++ == 0)
        send_stack();
    for (int i = 0; i < CRASH_KINDS; i++)
        if (crashes[i].signal == number)
            end_session(crashes[i].cause);
    hang_up();
}

static void catch_crashes(void)
{
#ifdef _WIN32
    for (int i = 0; i < CRASH_KINDS; i++)
        signal(crashes[i].signal, report_crash);
#else
    static char spare_stack[1 << 17]; /* for when the program's own has run out */
    struct sigaction action = {.sa_handler = report_crash, .sa_flags = SA_ONSTACK | SA_NODEFER};
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (int i = 0; i < CRASH_KINDS; i++)
        sigaction(crashes[i].signal, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
#endif
}
