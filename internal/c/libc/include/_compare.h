/* What qsort and the searches call. */
#ifdef __cplusplus
typedef int (*__compare_t)(const void *, const void *);
#else
typedef int (*__compare_t)();
#endif
