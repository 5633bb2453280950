#if __TURBOC__ < 0x400
#include <stdio.h>
#include <stdlib.h>
#endif

#undef assert
#if __TURBOC__ >= 0x400 && defined(NDEBUG)
#define assert(condition) ((void)0)
#elif __TURBOC__ >= 0x400
#define assert(condition) ((condition) ? (void)0 : __assertfail(#condition, __FILE__, __LINE__))
#elif defined(NDEBUG)
#define assert(condition)
#else /* in Turbo C 2.0 it is a statement, and needs no semicolon */
#define assert(condition) if (!(condition)) { __assertfail(#condition, __FILE__, __LINE__); }
#endif
