#include <_size.h>
#if __TURBOC__ >= 0x400
#include <_null.h>
#endif

#define strcmpi(a, b) stricmp(a, b)
#define strncmpi(a, b, most) strnicmp(a, b, most)
