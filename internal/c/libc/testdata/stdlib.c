/* Numbers, the environment and errors, in both models. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <limits.h>
#include <io.h>

char text[40], *end;

int main(int argc, char **argv, char **envp)
{
    int i, point, sign;
    long n;
    div_t d;
    ldiv_t l;
    setbuf(stdout, NULL);
    dup2(1, 2);
    printf("%d %d %d\n", argc, argv[1] == NULL, envp == environ);
    for (i = 0; i < 4; i++)
        printf("%d ", rand());
    srand(40000U);
    for (i = 0; i < 4; i++)
        printf("%d ", random(100));
    printf("%d %d\n", random(-10), max(1, 2) + min(3, 4));
    printf("%s ", itoa(-255, text, 10));
    printf("%s ", itoa(-255, text, 16));
    printf("[%s] ", itoa(5, text, 1));
    printf("%s ", ltoa(-70000L, text, 10));
    printf("%s ", ltoa(-70000L, text, 36));
    printf("%s\n", ultoa(-1L, text, 10));
    printf("%d %d %ld %d %ld\n", atoi(" -12x"), (atoi)("70000"), atol("+123456"), abs(-3) + (abs)(-4), labs(-70000L));
    n = strtol("0x1fg", &end, 0);
    printf("%ld %s ", n, end);
    n = strtoul("4000000000 ", &end, 10);
    printf("%lu [%s] ", n, end);
    n = strtol("99999999999", NULL, 10);
    printf("%ld %d\n", n, errno);
    printf("%g %g ", atof("1.5e2"), strtod("2.5x", &end));
    printf("%s %s\n", end, gcvt(3.14159, 4, text));
    end = ecvt(-12.345, 4, &point, &sign);
    printf("%s %d %d ", end, point, sign != 0);
    end = fcvt(12.345, 1, &point, &sign);
    printf("%s %d %d\n", end, point, sign);
    for (i = 0; i < 4; i++) {
        d = div(i & 1 ? -7 : 7, i & 2 ? -2 : 2);
        l = ldiv(i & 1 ? -700001L : 700001L, i & 2 ? -10L : 10L);
        printf("%d %d %ld %ld\n", d.quot, d.rem, l.quot, l.rem);
    }
    printf("%x %x %lx %lx\n", _rotl(0x8001, 1), _rotr(0x8001, 4), _lrotl(0x80000001L, 4), _lrotr(3L, 1));
    swab("abcde", strcpy(text, "....."), 5);
    puts(text);
    printf("%d %d %u %ld %d %d\n", CHAR_MIN, INT_MIN, UINT_MAX, LONG_MIN, SCHAR_MIN, -1 < RAND_MAX);
    printf("%s %d ", getenv("COMSPEC"), getenv("comspec") == NULL);
    printf("%d ", putenv("GAME=snake"));
    printf("%s ", getenv("GAME"));
    putenv("GAME=worm");
    printf("%s %d\n", getenv("GAME"), getenv("GAM") == NULL);
    printf("%d.%d %x %x %d\n", _osmajor, _osminor, _version, _fmode, sys_nerr);
    for (i = -1; i < 38; i++)
        if (i != 35)
            printf("%d %s", i, strerror(i));
    errno = 2;
    perror("open");
    perror("");
    perror(NULL);
    printf("[%s] ", _strerror("it"));
    printf("[%s] %s\n", _strerror(NULL), sys_errlist[5]);
    return 0;
}
