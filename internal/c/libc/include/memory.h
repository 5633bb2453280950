#include <mem.h>
