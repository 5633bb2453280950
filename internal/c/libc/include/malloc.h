/* Microsoft's names for alloc.h. */
#include <alloc.h>

#define _fmalloc(size) farmalloc(size)
#define _fcalloc(count, size) farcalloc(count, size)
#define _frealloc(p, size) farrealloc(p, size)
#define _ffree(p) farfree(p)
#define halloc(count, size) ((void huge *)farmalloc((long)(count) * (size)))
#define hfree(p) farfree(p)
#define _heapmin() 0
#define _fheapmin() 0

#ifndef __LARGE__
#define _nmalloc malloc
#define _ncalloc calloc
#define _nrealloc realloc
#define _nfree free
#define _memavl coreleft
#define _nheapmin() 0
#endif
