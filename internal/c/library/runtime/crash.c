/* What DOS let pass and this system would not, and the report of a crash that remains. */
#include <unwind.h>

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

static void crash(int number)
{
    static int crashes; /* a ruined stack can bring the unwinder down too */
    if (crashes++ == 0)
        send_stack();
    end_session(number == SIGFPE ? "division by zero" : number == SIGABRT ? "abort" : number == SIGILL ? "illegal instruction" : "segmentation fault");
    hang_up();
}

#ifdef __linux__
#include <link.h>
#include <sys/mman.h>

/* Turbo C kept string literals among the variables, and programs write into them. */
static int unprotect_literals(struct dl_phdr_info *program, size_t size, void *unused)
{
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
        uintptr_t start = program->dlpi_addr + segment->p_vaddr, page = start & -segment->p_align;
        if (segment->p_type == PT_LOAD && !(segment->p_flags & PF_W))
            mprotect((void *)page, start - page + segment->p_memsz, PROT_READ | PROT_WRITE | (segment->p_flags & PF_X ? PROT_EXEC : 0));
    }
    return 1; /* the program comes first, and the libraries stay as they are */
}
#endif

static void forgive_and_catch(void)
{
    static const int crashes[] = {SIGSEGV, SIGFPE, SIGABRT, SIGILL};
#ifdef _WIN32
    for (int i = 0; i < 4; i++)
        signal(crashes[i], crash);
#else
    static char spare_stack[1 << 17]; /* for when the program's own has run out */
    struct sigaction action = {.sa_handler = crash, .sa_flags = SA_ONSTACK | SA_NODEFER};
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (int i = 0; i < 4; i++)
        sigaction(crashes[i], &action, NULL);
    sigaction(SIGBUS, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
#endif
#ifdef __linux__
    dl_iterate_phdr(unprotect_literals, NULL);
#endif
}
