/* How floating-point constants are rounded and folded. */
#include <stdio.h>

long double written = 19.256, narrow = 0.7f;
double difference = 1.206 - 7, sum = 14.748 + 4;
float one = 1;

int main(void)
{
    unsigned char byte = -44.26;
    unsigned word = -27.73;
    long large = 1e10;

    printf("%.17Lg %.17Lg %.17g %.17g\n", written, narrow, difference, sum);
    printf("%d %d %d\n", (int)(0.7 * 10), (int)(0.29 * 100), (int)(1.15 * 100));
    printf("%d %d\n", 0.1 + 0.2 == 0.3, 0.1f == 0.1);
    printf("%.17g %.17g %.17g\n", (float)0.1, one * 0.1f, one * (1.0f / 3));
    printf("%.17g %.17g %d\n", one * 16777217L, (float)(one / 3), sizeof(one * one));
    printf("%d %u %ld\n", byte, word, large);
    return 0;
}
