/* A function that ends without a return gives what it last had in AX. */
#include <stdio.h>

int g, table[4] = {3, 5, 7, 11};

int add(int a, int b) { int c = a + b; }
int store(int a) { g = a; }
int constantLast(int a) { g = a * 2; g = 5; }
int increase(int a) { g += a; g++; }
int scale(int a) { g *= a; }
int unused(int a, int b) { g = a; a + b; }
int same(int a, int b) { if (a == b) return 1; }
int over(int a) { if (a * 3 > 100) return 1; }
int odd(int a) { if (a & 1 ^ 1) return 7; }

int sum(int count)
{
    int i, s = 0;
    for (i = 0; i < count; i++)
        s = s + table[i];
}

int factorial(int n)
{
    int i, f = 1;
    for (i = 1; i <= n; i++)
        f = f * i;
}

int find(int wanted)
{
    int i;
    for (i = 0; i < 4; i++)
        if (table[i] == wanted)
            return i;
}

int gcd(int a, int b)
{
    if (b == 0)
        return a;
    else
        gcd(b, a % b);
}

int main(void)
{
    printf("%d %d %d\n", add(2, 3), store(4), constantLast(6));
    printf("%d ", increase(9));
    printf("%d ", scale(2));
    printf("%d\n", unused(20, 3));
    printf("%d %d %d\n", same(8, 9), over(5), odd(3));
    printf("%d %d %d %d\n", sum(4), factorial(5), find(4), gcd(84, 36));
    return 0;
}
