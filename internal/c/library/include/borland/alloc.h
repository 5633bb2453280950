/* Turbo C's alloc.h. There is only one heap here. */
#include <stddef.h>

__BGI_C void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), free(void *);

#define farmalloc malloc
#define farcalloc calloc
#define farrealloc realloc
#define farfree free
#define coreleft() 60000U
#define farcoreleft() 500000UL
