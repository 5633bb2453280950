#include <check.h>

float half(float x) { return x / 2; }
double sum(a, b) float a; double b; { return a + b; }

main()
{
    float third = 1.0 / 3, f = 2.75;
    double d = -2.75;
    long double wide = 0.5;
    unsigned most = 65535u;
    unsigned long big = 4000000000ul;
    int i = 7;
    static int squares[] = {0, 1, 4};

    check(sizeof f == 4 && sizeof d == 8 && sizeof wide == 10 && sizeof(long float) == 8);
    check(third != 1.0 / 3 && third > 0.33 && !(third >= 0.34));
    check((int)f == 2 && (int)d == -2 && (long)(f * 100000) == 275000L && (int)(f * 100000) == 12856);
    check(most + 0.5 == 65535.5 && big / 4e9 == 1 && wide * 4 == 2);
    check(half(5) == 2.5 && sum(f, d) == 0 && -d == f);
    check((i *= 0.5) == 3 && f++ == 2.75 && f == 3.75);
    check(d && !!wide && (0.0 ? 1 : f) == 3.75);
    check(squares[-d] == 4);
}
