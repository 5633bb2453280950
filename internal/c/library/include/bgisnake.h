/* Included before every program. It leads the standard streams and the names of files to the runtime.

   __BGI_OWN_name is defined for each name that the program defines, or uses for something other than a call.
   Our headers leave out what the standard does not reserve if the program has a use for its name. */
#include "linkage.h"
#include "own.h"

#ifdef __BGI_OWN_getline
#define getline __host_getline
#endif
#ifdef __BGI_OWN_random
#define random __host_random
#endif
#ifdef __BGI_OWN_select
#define select __host_select
#endif
#include <stdio.h>
#include <stdlib.h>
#undef getline
#undef random
#undef select

#ifdef __cplusplus
/* These undefine the C library's names, so they must come before the renaming. */
#include <cstdio>
#include <cstdlib>
#endif
#ifdef __BGI_STANDARD_CPP
/* Microsoft's C++ headers bring the first two along, and programs rely on that. */
#include <cstring>
#include <ctime>
#include <iostream>
#endif

#include "renamed.h"
#define printf_s printf
#define scanf_s scanf

#undef linux
#undef unix
#undef RAND_MAX
#define RAND_MAX 0x7fff

/* What Borland's and Microsoft's stdio.h and stdlib.h add. */
#include "calls-stdio.h"
#include "calls-stdlib.h"
#define _itoa itoa
#if !defined __BGI_OWN_random && !(defined __cplusplus && defined __BGI_WINDOWS)
__BGI_C int __bgi_random(int limit);
#define random(limit) __bgi_random(limit)
#endif
#if !defined __BGI_OWN_max && !defined __cplusplus
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#if !defined __BGI_OWN_min && !defined __cplusplus
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

#ifdef __BGI_STANDARD_CPP
#include "streams.h"
#endif
