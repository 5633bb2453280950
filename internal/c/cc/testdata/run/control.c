#include <check.h>

int calls;
int counted(int value) { calls++; return value; }
long factorial(n) { return n < 2 ? 1 : n * factorial(n - 1); }
int pascal less(int a, int b) { return a - b; }
int next(void) { static int n = 5; return n++; }

int total(int count, ...)
{
    int *rest = ..., sum = 0;
    while (count--)
        sum += *rest++;
    return sum;
}

int kind(int n)
{
    int result = 0;
    switch (n) {
    case -1:
        result += 1;
    case 'a':
        result += 10;
        break;
    default:
        result += 100;
    case 3:
        result += 1000;
    }
    return result;
}

main()
{
    int i = 0, sum = 0;
    check(!(counted(0) && counted(1)) && (counted(1) || counted(1)) && calls == 2);
    check(kind(-1) == 11 && kind('a') == 10 && kind(3) == 1000 && kind(4) == 1100);
    check(factorial(12) == 479001600L && total(3, 100, 20, 3) == 123);
    do {
        if (i == 2)
            continue;
        for (;;)
            break;
        sum += i;
    } while (++i < 5);
    check(sum == 8);
again:
    if (--i)
        goto again;
    {
        int sum = 1;
        i += sum;
    }
    check(i == 1 && sum == 8);
    check(less(next(), next()) == -1); /* pascal's arguments go from the first to the last, */
    check(total(2, -next(), next()) == -1); /* and all others from the last to the first */
    i ? sum = 1 : (sum = 2);
    check(sum == 1);
}
