#include <constrea.h>

conbuf *conbuf::active;
