extern double _huge_dble;
#define HUGE_VAL _huge_dble
#define EDOM 33
#define ERANGE 34

#ifndef __cplusplus
struct complex { double x, y; };
#define cabs(z) hypot((z).x, (z).y)
#endif

struct exception { int type; char *name; double arg1, arg2, retval; };
#if __TURBOC__ >= 0x400
typedef enum { DOMAIN = 1, SING, OVERFLOW, UNDERFLOW, TLOSS, PLOSS, STACKFAULT } _mexcep;
struct _exceptionl { int type; char *name; long double arg1, arg2, retval; };
extern long double _huge_ldble;
#define _LHUGE_VAL _huge_ldble
#ifndef __cplusplus
struct _complexl { long double x, y; };
#define cabsl(z) hypotl((z).x, (z).y)
#endif
#else
typedef enum { DOMAIN = 1, SING, OVERFLOW, UNDERFLOW, TLOSS, PLOSS } _mexcep;
#endif

#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.434294481903251827651
#define M_LN2 0.693147180559945309417
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.785398163397448309616
#define M_1_PI 0.318309886183790671538
#define M_2_PI 0.636619772367581343076
#define M_1_SQRTPI 0.564189583547756286948
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT_2 0.707106781186547524401
