/* Turbo C 2.0 truncates a float before it adds it to an integer with += or -=. */
#include <stdio.h>

int main(void)
{
    int a = 10, b = 10, c = 10;
    long d = 13;
    unsigned char e = 255;
    float speed = 2.5;

    a -= 0.5;
    b -= speed;
    c *= 1.5;
    d += -1.5;
    e -= speed / 2;
    printf("%d %d %d %ld %d\n", a, b, c, d, e);
    return 0;
}
