/* Turbo C's mem.h. */
#include <stddef.h>

__BGI_C void *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t);
__BGI_C void *memset(void *, int, size_t), *memchr(const void *, int, size_t);
__BGI_C int memcmp(const void *, const void *, size_t);
__BGI_C void movmem(const void *, void *, unsigned), setmem(void *, unsigned, int);
