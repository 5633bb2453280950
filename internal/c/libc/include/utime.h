#include <sys/types.h>

struct utimbuf { time_t actime, modtime; };
