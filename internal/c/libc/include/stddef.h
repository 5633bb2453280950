#include <_size.h>
#include <_ptrdiff.h>
#include <_wchar.h>
#include <_null.h>

#if __TURBOC__ >= 0x400
#define offsetof(type, member) ((size_t)&((type *)0)->member)
#else
extern int errno;
#endif
