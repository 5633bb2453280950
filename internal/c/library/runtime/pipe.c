/* The pipe that client.c speaks through, and what the generated calls need. */
#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#define NULL_DEVICE "NUL"
/* Weak symbols are unreliable in PE files; there the linker takes the first definition. */
#define LIBRARY
#else
#include <unistd.h>
#define NULL_DEVICE "/dev/null"
/* These take the place of the host's, and a program may define a function of the same name in turn. */
#define LIBRARY __attribute__((weak))
#endif

typedef int32_t word;

/* Each function that a program calls notes from where, and the host finds the line in the debug information. */
int main();
static word place;
#define ADDRESS(pointer) ((word)((char *)(pointer) - (char *)main))
#define ENTER place = ADDRESS(__builtin_return_address(0))

static FILE *to_host, *from_host;
static char unsent[32768];
static size_t unsent_size;
static __thread int is_main_thread;

/* The host has ended the run. What the program has written to its files is kept. */
static void hang_up(void)
{
    fflush(NULL);
    _Exit(0);
}

static void flush_bytes(void)
{
    if (fwrite(unsent, 1, unsent_size, to_host) != unsent_size)
        hang_up();
    unsent_size = 0;
}

static void put_bytes(const void *data, size_t size)
{
    while (size > 0) {
        size_t part = size < sizeof unsent - unsent_size ? size : sizeof unsent - unsent_size;
        memcpy(unsent + unsent_size, data, part);
        unsent_size += part, size -= part, data = (const char *)data + part;
        if (unsent_size == sizeof unsent)
            flush_bytes();
    }
}

static void get_bytes(void *data, size_t size)
{
    if (size > 0 && fread(data, size, 1, from_host) != 1)
        hang_up();
}

static FILE *take_over(int descriptor, const char *mode)
{
    int copy = dup(descriptor);
#ifdef _WIN32
    _setmode(copy, _O_BINARY);
#endif
    return fdopen(copy, mode);
}

static void start_session(void), end_session(const char *cause);
static void catch_crashes(void), confine(void), send_stack_if_logged(void);
static void put_pixel(int x, int y, int color, void (*remote)(int, int, int));
static unsigned get_pixel(int x, int y, unsigned (*remote)(int, int));
#define poll_held_key(key) poll_for(HELD_KEY_POLL, (key) & 255, CALL_GetAsyncKeyState, key)

/* The exit status says nothing, since main may be void. */
static void say_goodbye(void)
{
    fflush(NULL);
    end_session(NULL);
}

/* Runs before the program's own constructors. The program gets no standard streams to disturb the pipe with. */
__attribute__((constructor(101))) static void open_pipe(void)
{
    from_host = take_over(0, "rb");
    to_host = take_over(1, "wb");
    if (!from_host || !to_host || !freopen(NULL_DEVICE, "r", stdin) || !freopen(NULL_DEVICE, "w", stdout))
        abort();
    setvbuf(to_host, NULL, _IONBF, 0);
    atexit(say_goodbye);
    catch_crashes();
    confine();
    start_session();
    is_main_thread = 1;
}

#define MAX_DATA 0xffff /* a segment, as much as Turbo C could pass */

static word data_size(int64_t size) { return size < 0 ? 0 : size < MAX_DATA ? size : MAX_DATA; }

static int64_t image_size(const void *bitmap)
{
    uint16_t last[2] = {0xffff, 0xffff}; /* column and row */
    int64_t size;
    if (bitmap)
        memcpy(last, bitmap, sizeof last);
    size = 6 + 4 * (int64_t)(last[0] / 8 + 1) * (last[1] + 1);
    return size <= MAX_DATA ? size : 0;
}
