#include <_types.h>

/* The prototypes stand here. */

#ifdef __cplusplus /* in which the size of an array need not be given */
template <class __T> int strcpy_s(__T &__to, const char *__from) { return strcpy_s(__to, sizeof __to, __from); }
template <class __T> int strcat_s(__T &__to, const char *__from) { return strcat_s(__to, sizeof __to, __from); }
#endif
