/* Answers questions about math.h. To record a file again, build this and run
 *
 *     probe < turboc2.txt > new.txt
 *
 * A line is a function's name and its arguments, then "=>", the result, a second result, errno and what the function
 * printed, with tabs between. Numbers are the bytes of a double in hex, the most significant first.
 */
#include <errno.h>
#include <float.h>
#include <io.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct {
    char *name;
    double (*call)();
} functions[] = {
    "sin", sin, "cos", cos, "tan", tan, "asin", asin, "acos", acos, "atan", atan, "atan2", atan2,
    "sinh", sinh, "cosh", cosh, "tanh", tanh, "exp", exp, "log", log, "log10", log10, "pow", pow,
    "sqrt", sqrt, "hypot", hypot, "fabs", fabs, "floor", floor, "ceil", ceil, "fmod", fmod,
};

double argument[10], result, second;

void read_number(char *hex, double *to)
{
    int i, byte;
    for (i = 0; i < 8; i++) {
        sscanf(hex + 2 * i, "%2x", &byte);
        ((char *)to)[7 - i] = byte;
    }
}

void put_number(double *from)
{
    int i;
    putchar('\t');
    for (i = 7; i >= 0; i--)
        printf("%02x", ((unsigned char *)from)[i]);
}

void call(char *name, int count)
{
    int i;
    if (!strcmp(name, "pow10"))
        result = pow10((int)argument[0]);
    else if (!strcmp(name, "ldexp"))
        result = ldexp(argument[0], (int)argument[1]);
    else if (!strcmp(name, "modf"))
        result = modf(argument[0], &second);
    else if (!strcmp(name, "poly"))
        result = poly(argument[0], count - 2, argument + 1);
    else if (!strcmp(name, "frexp")) {
        result = frexp(argument[0], &i);
        second = i;
    } else {
        for (i = 0; strcmp(name, functions[i].name); i++)
            ;
        result = functions[i].call(argument[0], argument[1]);
    }
}

int main(void)
{
    static char line[400], message[80];
    FILE *messages = fopen("probe.tmp", "w+b");
    char *p;
    int count, error;
    long start;

    dup2(fileno(messages), 2);
    _control87(MCW_EM, MCW_EM);
    while (gets(line)) {
        if ((p = strstr(line, "\t=>")) != NULL)
            *p = 0;
        printf("%s\t=>", line);
        strtok(line, "\t");
        for (count = 0; (p = strtok(NULL, "\t")) != NULL; count++)
            read_number(p, argument + count);
        start = tell(2);
        errno = 0;
        second = 0;
        call(line, count);
        error = errno;
        lseek(2, start, SEEK_SET);
        message[_read(2, message, sizeof message - 1)] = 0;
        message[strcspn(message, "\r\n")] = 0;
        put_number(&result);
        put_number(&second);
        printf("\t%d\t%s\n", error, message);
        fflush(stdout);
    }
    return 0;
}
