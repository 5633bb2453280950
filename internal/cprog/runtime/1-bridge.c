/* The pipe to the Go side. The files of this folder are compiled as one, in the order of their names. */
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#define NULL_DEVICE "NUL"
/* Weak symbols are unreliable in PE files; there the linker takes the first definition. */
#define LIBRARY
#else
int dup(int);
FILE *fdopen(int, const char *);
#define NULL_DEVICE "/dev/null"
/* As with a real library, a program may define a function of the same name. */
#define LIBRARY __attribute__((weak))
#endif

/* Both are mirrored in protocol.go, and are followed by size bytes of data. */
struct request {
    char name[16];
    int32_t line, args[6], size, wants_reply;
};
struct reply {
    int32_t values[6], size;
};

#define MAX_DATA 0xffff /* a segment, as much as Turbo C could pass */

static FILE *to_host, *from_host;

static void report_idle_rounds(void);

static FILE *take_over(int descriptor, const char *mode)
{
    int copy = dup(descriptor);
#ifdef _WIN32
    _setmode(copy, _O_BINARY);
#endif
    return fdopen(copy, mode);
}

static void write_request(const char *name, struct request request, const void *data)
{
    memcpy(request.name, name, strlen(name));
    fwrite(&request, sizeof request, 1, to_host);
    if (request.size > 0)
        fwrite(data, 1, request.size, to_host);
}

static void flush(void)
{
    if (fflush(to_host) != 0)
        _Exit(0); /* the host is gone */
}

/* Requests pile up in the buffer until one needs an answer or time passes. */
static void post(const char *name, struct request request, const void *data)
{
    report_idle_rounds();
    write_request(name, request, data);
}

static struct reply ask(const char *name, struct request request, const void *data, void *answer)
{
    struct reply reply;
    request.wants_reply = 1;
    post(name, request, data);
    flush();
    if (fread(&reply, sizeof reply, 1, from_host) != 1 || (reply.size > 0 && fread(answer, reply.size, 1, from_host) != 1))
        _Exit(0);
    return reply;
}

void __bgi_tell(const char *name, int line, int a, int b, int c, int d, int e, int f)
{
    post(name, (struct request){.line = line, .args = {a, b, c, d, e, f}}, NULL);
}

int __bgi_ask(const char *name, int line, int a, int b, int c, int d, int e, int f)
{
    return ask(name, (struct request){.line = line, .args = {a, b, c, d, e, f}}, NULL, NULL).values[0];
}

#define TELL(name, ...) post(name, (struct request){.args = {__VA_ARGS__}}, NULL)
#define ASK(name, ...) ask(name, (struct request){.args = {__VA_ARGS__}}, NULL, NULL)

static int32_t text_size(const char *text)
{
    size_t size = strlen(text);
    return size < MAX_DATA ? size : MAX_DATA;
}

/* The exit status says nothing, since main may be void. A pipe that ends without this is a crash. */
static void say_goodbye(void)
{
    TELL("exit", 0);
    flush();
}

/* The calls that are still in the buffer show how far the program came. */
static void flush_and_crash(int number)
{
    signal(number, SIG_DFL);
    flush();
    raise(number);
}

/* Runs before the program's own constructors. The program gets no standard streams to disturb the pipe with. */
__attribute__((constructor(101))) static void open_pipe(void)
{
    from_host = take_over(0, "rb");
    to_host = take_over(1, "wb");
    if (!from_host || !to_host || !freopen(NULL_DEVICE, "r", stdin) || !freopen(NULL_DEVICE, "w", stdout))
        abort();
    atexit(say_goodbye);
    signal(SIGSEGV, flush_and_crash);
    signal(SIGFPE, flush_and_crash);
    signal(SIGABRT, flush_and_crash);
}
