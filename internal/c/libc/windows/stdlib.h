#include <_types.h>
#include <limits.h>

typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
#ifdef __cplusplus
typedef int (*__compare_t)(const void *, const void *);
#else
typedef int (*__compare_t)();
#endif

extern int errno;

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 0x7fff
#define _MAX_PATH 260
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#ifndef __cplusplus
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

/* The prototypes stand here. */

#ifdef __cplusplus /* in which the size of an array need not be given */
template <class __T> int _itoa_s(int __n, __T &__to, int __radix) { return _itoa_s(__n, __to, sizeof __to, __radix); }
#endif
