#include <_size.h>
#include <_ptrdiff.h>
#include <_null.h>
