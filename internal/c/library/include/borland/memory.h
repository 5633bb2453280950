/* Another name of mem.h. */
#include <mem.h>
