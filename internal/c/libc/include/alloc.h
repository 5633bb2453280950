#include <_size.h>
#include <_ptrdiff.h>
#include <_null.h>

#ifdef __LARGE__
typedef unsigned long __core_t;
#else
typedef unsigned __core_t;
#endif
