/* Microsoft's process.h, which programs include out of habit. Where the host has none, it adds nothing. */
#if __has_include_next(<process.h>)
#include_next <process.h>
#endif
