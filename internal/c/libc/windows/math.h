#define HUGE_VAL (1e300 * 1e300)
#define M_E 2.71828182845904523536
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.785398163397448309616
#define M_SQRT2 1.41421356237309504880

#define ceilf(x) ((float)ceil(x))
#define cosf(x) ((float)cos(x))
#define fabsf(x) ((float)fabs(x))
#define floorf(x) ((float)floor(x))
#define powf(x, y) ((float)pow(x, y))
#define sinf(x) ((float)sin(x))
#define sqrtf(x) ((float)sqrt(x))
