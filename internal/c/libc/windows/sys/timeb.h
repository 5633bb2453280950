#include <sys/types.h>

struct timeb { time_t time; unsigned short millitm; short timezone, dstflag; };
#define _timeb timeb
