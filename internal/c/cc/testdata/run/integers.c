/* Sizes, wrapping and conversions. Variables keep the compiler from working them out beforehand. */
#include <check.h>

main()
{
    int minus = -1, side = 300, least = -32767 - 1, seventeen = 17;
    unsigned most = 65535u;
    long stamp = 1200000123L;
    unsigned long big = 4000000000ul;
    char c = 200;
    unsigned char u = 200;

    check(sizeof(int) == 2 && sizeof(long) == 4 && sizeof(long long) == 4 && sizeof 'a' == 2);
    check(sizeof 32767 == 2 && sizeof 32768 == 4 && sizeof 0x8000 == 2 && 0x8000 > 0);
    check(side * side == 24464 && 300 * 300 == 24464 && (long)side * side == 90000L);
    check((int)stamp == -29573 && (unsigned)stamp == 35963u && (char)stamp == 123);
    check(most == minus && most + 1 == 0 && most > 1 && most + 1L == 65536L && minus + 0L == -1L);
    check(most / 2 == 32767 && most % 10 == 5 && most >> 15 == 1 && minus >> 15 == -1);
    check(minus / 2 == 0 && -7 / (minus - 1) == 3 && -7 % (1 - minus) == -1);
    check(-least == least && ~minus == 0 && !minus == 0);
    check(big / 3 == 1333333333L && big >> 31 == 1 && big > stamp && (long)big < 0);
    check(1 << seventeen == 0 && 1L << seventeen == 131072L);
    check(c == -56 && u == 200 && c + u == 144 && (unsigned char)c == u);
    c += 100, u *= 2;
    check(c == 44 && u == 144);
    check((c = 511) == -1 && u-- == 144 && --u == 142);
}
