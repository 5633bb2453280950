/* The host's math.h with the usual constants, and without the Bessel functions that have the names of coordinates. */
#pragma push_macro("y0")
#pragma push_macro("y1")
#define y0 __host_y0
#define y1 __host_y1
#include_next <math.h>
#pragma pop_macro("y0")
#pragma pop_macro("y1")

#ifndef M_PI
#define M_E 2.71828182845904523536
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_SQRT2 1.41421356237309504880
#endif
