/* Turbo C++ keeps variables in DX, BX and CX too where their block leaves those free. They then take no place. */
#include <stdio.h>

int g, h = 1, table[4][4], *p = &g;
long wide;

void nothing(void) {}

/* Each function prints how many bytes of its five variables lie between two others. */
#define MEASURE(name, statement) \
    void name(void) { \
        char top[2], *bottom; \
        { \
            int a, b, c, d, e; \
            char last[2]; \
            a = b = c = d = e = 1; \
            g += a; g += b; g += c; g += d; g += e; \
            g += a; g += b; g += c; g += d; g += e; \
            statement; \
            bottom = last; \
        } \
        printf("%s: %d\n", #name, top - bottom); \
    }

MEASURE(plain, g = 1)
MEASURE(call, nothing())
MEASURE(pointer, *p = 1)
MEASURE(row, table[h][1] = 1)
MEASURE(product, g *= h)
MEASURE(quotient, g = g / 3)
MEASURE(shift, g = g << h)
MEASURE(sum, wide = wide + g)

int main(void)
{
    plain();
    call();
    pointer();
    row();
    product();
    quotient();
    shift();
    sum();
    return 0;
}
