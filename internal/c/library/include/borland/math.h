/* Turbo C's math.h. */
#define M_E 2.71828182845904523536
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_SQRT2 1.41421356237309504880

__BGI_C int abs(int);
__BGI_C double sin(double), cos(double), tan(double), asin(double), acos(double), atan(double), atan2(double, double);
__BGI_C double sinh(double), cosh(double), tanh(double), exp(double), log(double), log10(double);
__BGI_C double pow(double, double), sqrt(double), hypot(double, double);
__BGI_C double ceil(double), floor(double), fabs(double), fmod(double, double), modf(double, double *);
__BGI_C double atof(const char *), ldexp(double, int), frexp(double, int *);
__BGI_C long labs(long);
