/* math.h's calls reach their functions, and their errors are printed, in both models. */
#include <stdio.h>
#include <errno.h>
#include <math.h>
#include <float.h>
#include <values.h>
#include <io.h>

double coefficients[] = {1, 2, 3};
struct complex z = {3, 4};

void show(double x) { printf("%.10g %d\n", x, errno); errno = 0; }

int main(void)
{
    int exponent;
    double whole;
    setbuf(stdout, NULL);
    dup2(1, 2);
    errno = 0;
    show(sin(.5)); show(cos(.5)); show(tan(.5)); show(asin(.5)); show(acos(.5)); show(atan(.5)); show(atan2(1, 2));
    show(sinh(.5)); show(cosh(.5)); show(tanh(.5)); show(exp(.5)); show(log(.5)); show(log10(.5)); show(sqrt(.5));
    show(pow(2, .3)); show(pow10(3)); show(cabs(z)); show(ceil(-1.5)); show(floor(-1.5)); show(fabs(-M_PI));
    show(fmod(7, 2.5)); show(ldexp(3, 4)); show(poly(2, 2, coefficients));
    show(frexp(48, &exponent)); show(exponent); show(modf(-2.25, &whole)); show(whole);
    sqrt(-1); show(0); show(log(0)); show(exp(1000)); show(exp(-1000));
    show(HUGE_VAL); show(FLT_MAX); show(DBL_EPSILON); show(MAXFLOAT); show(MAXINT);
    return 0;
}
