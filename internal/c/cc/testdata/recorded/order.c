/* The order in which operands with calls are worked out. */
#include <stdio.h>

#define SHOW(e) printf("%s: ", #e); e; printf("\n")

int n, x = 1, a[9], b[4][4];
char c[9];
long l;
double d, da[9];

int f(int k) { printf("%d", k); return 1; }
long fl(int k) { return f(k); }
double fd(int k) { return f(k); }
int two(int p, int q) { return p + q; }
int bump(void) { n += 10; return 2; }

int main(void)
{
    SHOW(n = f(1) % 10 + f(2) % 20 * 3);
    SHOW(n = f(1) * 10 + (f(2) % 10 + 1));
    SHOW(n = (f(1) % 6 + 1) + (f(2) % 6 + 1));
    SHOW(n = f(1) + f(2) * f(3));
    SHOW(n = f(1) + two(f(2), f(3)));
    SHOW(n = f(1) - f(2) * a[x]);
    SHOW(n = f(1) - f(2) % 6 * a[x]);
    SHOW(n = f(1) - (f(2) + c[1]));
    SHOW(n = f(1) / (f(2) + f(3)));
    SHOW(l = fl(1) - (fl(2) + fl(3)));
    SHOW(l = fl(1) / fl(2));
    SHOW(n = fd(1) < fd(2));
    SHOW(a[f(1)] = f(2));
    SHOW(b[f(1)][f(2)] = f(3));
    SHOW(a[f(1)] += f(2));
    SHOW(a[f(1)] *= f(2));
    SHOW(c[f(1)] += f(2));
    SHOW(da[f(1)] += fd(2));
    n = 1;
    n *= bump();
    printf("%d\n", n);
    printf("%d\n", x + 1 + x++);
    return 0;
}
