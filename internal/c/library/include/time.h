/* The host's time.h with our clock's rate, and without POSIX's getdate, since dos.h has another. */
#pragma push_macro("getdate")
#define getdate __host_getdate
#include_next <time.h>
#pragma pop_macro("getdate")

#include "calls-time.h"

#undef CLOCKS_PER_SEC
#undef CLK_TCK
#ifdef __BGI_WINDOWS
#define CLOCKS_PER_SEC 1000
#else
#define CLOCKS_PER_SEC 18.2
#endif
#define CLK_TCK CLOCKS_PER_SEC
