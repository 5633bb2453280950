#include <_size.h>
#include <_compare.h>
