/* Microsoft's io.h, which programs include out of habit. Where the host has none, it adds nothing. */
#if __has_include_next(<io.h>)
#include_next <io.h>
#endif
