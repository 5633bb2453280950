/* The time, which is the machine's: it passes in delays, and while a program watches it. */

static struct moment {
    word seconds, running_ms, year, month, day, ms_of_day, running_ticks;
} read_clock(void)
{
    struct moment now;
    __bgi_read_clock(&now);
    return now;
}

static time_t tell_time(time_t *kept)
{
    time_t seconds = read_clock().seconds;
    if (kept)
        *kept = seconds;
    return seconds;
}

#ifdef _WIN32
time_t (*__imp__time64)(time_t *) = tell_time; /* which mingw's own time calls */
#else
LIBRARY time_t time(time_t *kept) { return tell_time(kept); }
#endif

#ifdef __BGI_WINDOWS
LIBRARY clock_t clock(void) { return read_clock().running_ms; }
#else
LIBRARY clock_t clock(void) { return read_clock().running_ticks; }
#endif

static char *format_time(char *text, const char *format)
{
    time_t now = tell_time(NULL);
    strftime(text, sizeof "12:34:56", format, localtime(&now));
    return text;
}

LIBRARY char *_strdate(char *text) { return format_time(text, "%m/%d/%y"); }
LIBRARY char *_strtime(char *text) { return format_time(text, "%H:%M:%S"); }

/* dos.h and unistd.h share this one, so it has POSIX's result. */
LIBRARY unsigned sleep(unsigned seconds)
{
    ENTER;
    pass_time(CALL_sleep, seconds);
    return 0;
}

/* std::chrono and sleep_for are built on these. Only one thread may use the pipe, so any other gets the real time. */
#ifdef __linux__
#include <sys/syscall.h>

#define NS_PER_MS 1000000

LIBRARY int nanosleep(const struct timespec *span, struct timespec *left)
{
    if (!is_main_thread)
        return syscall(SYS_nanosleep, span, left);
    pass_time(CALL_Sleep, span->tv_sec * 1000 + (span->tv_nsec + NS_PER_MS - 1) / NS_PER_MS);
    return 0;
}

LIBRARY int usleep(useconds_t span)
{
    return nanosleep(&(struct timespec){span / 1000000, span % 1000000 * 1000}, NULL);
}

LIBRARY int clock_gettime(clockid_t kind, struct timespec *result)
{
    if (!is_main_thread)
        return syscall(SYS_clock_gettime, kind, result);
    struct moment now = read_clock();
    if (kind == CLOCK_REALTIME)
        *result = (struct timespec){now.seconds, now.ms_of_day % 1000 * NS_PER_MS};
    else
        *result = (struct timespec){now.running_ms / 1000, now.running_ms % 1000 * NS_PER_MS};
    return 0;
}
#endif
