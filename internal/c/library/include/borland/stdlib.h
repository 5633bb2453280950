/* The headers in this folder declare only what Turbo C's did. The host's own
   would take names that were free in DOS, such as select, index and y1. */
#ifndef __STDLIB_H
#define __STDLIB_H

#include <alloc.h>
#include <process.h>

#define _itoa itoa
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1

typedef struct { int quot, rem; } div_t;
__BGI_C div_t div(int, int);
__BGI_C int abs(int), atoi(const char *), atexit(void (*)(void)), rand(void);
__BGI_C long labs(long), atol(const char *), strtol(const char *, char **, int);
__BGI_C double atof(const char *), strtod(const char *, char **);
__BGI_C char *getenv(const char *), *itoa(int, char *, int), *ltoa(long, char *, int), *ultoa(unsigned long, char *, int);
__BGI_C char *gcvt(double, int, char *);
__BGI_C void srand(unsigned), randomize(void);
__BGI_C void qsort(void *, size_t, size_t, int (*)(const void *, const void *));

#if defined __cplusplus && !defined __BGI_WINDOWS
__BGI_C int random(int);
#elif !defined __cplusplus
/* C needs no declaration of random, and without one a program can have its own. */
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

#endif
