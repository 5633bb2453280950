#include <_types.h>
#include <sys/types.h>

typedef long clock_t;
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };

#define CLOCKS_PER_SEC 1000
#define CLK_TCK CLOCKS_PER_SEC
