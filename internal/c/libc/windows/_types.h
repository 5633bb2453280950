/* What several headers have. */
typedef unsigned size_t;
typedef int errno_t;
#define NULL 0
#define _TRUNCATE ((size_t)-1)
