#include <sys/types.h>

typedef long clock_t;
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };

extern int daylight;
extern long timezone;

#define CLK_TCK 18.2
#if __TURBOC__ >= 0x400
#include <_size.h>
extern char *tzname[2];
#define CLOCKS_PER_SEC 18.2
#endif
