/* Turbo C's time.h. */
#ifndef __TIME_H
#define __TIME_H

#include <stddef.h>

typedef long time_t, clock_t;
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; long __bgi_host[2]; };

__BGI_C time_t time(time_t *);
__BGI_C clock_t clock(void);
__BGI_C double difftime(time_t, time_t);
__BGI_C struct tm *localtime(const time_t *), *gmtime(const time_t *);
__BGI_C char *asctime(const struct tm *), *ctime(const time_t *), *_strdate(char *), *_strtime(char *);
__BGI_C time_t mktime(struct tm *);
__BGI_C size_t strftime(char *, size_t, const char *, const struct tm *);

#endif
