/* NULL, which has the size of a pointer. */
#ifndef NULL
#ifdef __LARGE__
#define NULL 0L
#else
#define NULL 0
#endif
#endif
