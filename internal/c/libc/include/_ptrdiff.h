/* ptrdiff_t, for the several headers that have it. */
#ifdef __LARGE__
typedef long ptrdiff_t;
#else
typedef int ptrdiff_t;
#endif
