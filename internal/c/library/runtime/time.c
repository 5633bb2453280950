/* The time, which is the machine's: it passes in delays, and while a program watches it. */

LIBRARY long __bgi_time(long *kept)
{
    long seconds = read_clock().seconds;
    if (kept)
        *kept = seconds;
    return seconds;
}

#ifdef __BGI_WINDOWS
LIBRARY long __bgi_clock(void) { return read_clock().running_ms; }
#else
LIBRARY long __bgi_clock(void) { return read_clock().running_ticks; }
#endif

LIBRARY void gettime(struct __bgi_time *t)
{
    word ms = read_clock().ms_of_day;
    t->ti_hour = ms / 3600000, t->ti_min = ms / 60000 % 60, t->ti_sec = ms / 1000 % 60, t->ti_hund = ms / 10 % 100;
}

LIBRARY void __bgi_getdate(struct date *d)
{
    struct moment now = read_clock();
    d->da_year = now.year, d->da_mon = now.month, d->da_day = now.day;
}

LIBRARY char *_strdate(char *text)
{
    struct moment now = read_clock();
    return sprintf(text, "%02d/%02d/%02d", now.month, now.day, now.year % 100), text;
}

LIBRARY char *_strtime(char *text)
{
    word seconds = read_clock().ms_of_day / 1000;
    return sprintf(text, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60), text;
}
