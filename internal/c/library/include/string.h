/* The host's string.h with Borland's and Microsoft's additions, and without BSD's index, which they did not have. */
#pragma push_macro("index")
#define index __host_index
#include_next <string.h>
#pragma pop_macro("index")

#include "calls-string.h"
