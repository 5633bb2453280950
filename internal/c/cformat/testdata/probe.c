/* Answers questions about the C library's formats. To record a file again, build this in the small model and run
 *
 *     probe < turboc2.txt > new.txt
 *
 * A line is a call's name and its arguments, then "=>" and the answer, with tabs between.
 * In text, \XX is a byte in hex. Floating-point numbers are their bytes in hex, the most significant first.
 */
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TARGETS 4
#define TARGET_SIZE 100
#define UNTOUCHED 0xEE

char line[2000], text[9000];
char *field[20];
unsigned char target[TARGETS][TARGET_SIZE];

int hex_byte(char *p)
{
    char pair[3];
    pair[0] = p[0];
    pair[1] = p[1];
    pair[2] = 0;
    return (int)strtol(pair, NULL, 16);
}

char *unescape(char *s)
{
    char *from = s, *to = s;
    while (*from) {
        if (*from == '\\') {
            *to++ = hex_byte(from + 1);
            from += 3;
        } else
            *to++ = *from++;
    }
    *to = 0;
    return s;
}

int read_number(char *hex, void *to)
{
    int i, size = strlen(hex) / 2;
    for (i = 0; i < size; i++)
        ((char *)to)[size - 1 - i] = hex_byte(hex + 2 * i);
    return size;
}

void put_number(void *from, int size)
{
    putchar('\t');
    while (size--)
        printf("%02x", ((unsigned char *)from)[size]);
}

void put_text(char *s, int length)
{
    putchar('\t');
    for (; length > 0; length--, s++)
        printf(*s < ' ' || *s > '~' || *s == '\\' ? "\\%02x" : "%c", *s & 0xFF);
}

void put_targets(void)
{
    int i, size;
    for (i = 0; i < TARGETS; i++) {
        for (size = TARGET_SIZE; size > 0 && target[i][size - 1] == UNTOUCHED; size--)
            ;
        if (size > 0) {
            printf("\t%d:", i);
            put_number(target[i], size);
        }
    }
}

/* An argument is a number in hex, sTEXT or STEXT for a near or far string, or t or T for a near or far target. */
void ask_printf(void)
{
    static char stack[200];
    char *top = stack, **f, *pointer;
    int length;

    memset(stack, 0, sizeof stack);
    for (f = field + 2; *f; f++) {
        pointer = **f == 't' || **f == 'T' ? (char *)target : unescape(*f + 1);
        if (**f == 's' || **f == 't') {
            *(char **)top = pointer;
            top += 2;
        } else if (**f == 'S' || **f == 'T') {
            *(char far **)top = pointer;
            top += 4;
        } else
            top += read_number(*f, top);
    }
    length = vsprintf(text, unescape(field[1]), (va_list)stack);
    put_text(text, length);
    put_targets();
}

/* The answer has the number of bytes that were taken from the input. */
void ask_scanf(void)
{
    static FILE *file;
    static char buffer[2000];
    int result, left = 0, length = strlen(unescape(field[2]));

    file = fopen("probe.tmp", "w+b");
    setvbuf(file, buffer, _IOFBF, sizeof buffer);
    fputs(field[2], file);
    rewind(file);
    if (strstr(unescape(field[1]), "%F") == field[1])
        result = fscanf(file, field[1], (void far *)target[0], target[1], target[2], target[3]);
    else
        result = fscanf(file, field[1], target[0], target[1], target[2], target[3]);
    while (fgetc(file) != EOF)
        left++;
    fclose(file);
    printf("\t%d\t%d", result, length - left);
    put_targets();
}

void ask_conversion(char *name)
{
    char *end, *digits;
    double x;
    int point, negative;
    long n;

    if (!strcmp(name, "strtod")) {
        x = strtod(unescape(field[1]), &end);
        printf("\t%d\t%d", end - field[1], errno == ERANGE);
        put_number(&x, sizeof x);
    } else if (!strcmp(name, "atof")) {
        x = atof(unescape(field[1]));
        put_number(&x, sizeof x);
    } else if (!strcmp(name, "strtol") || !strcmp(name, "strtoul")) {
        unescape(field[1]);
        n = name[5] == 'u' ? strtoul(field[1], &end, atoi(field[2])) : strtol(field[1], &end, atoi(field[2]));
        printf("\t%d\t%d\t%ld", end - field[1], errno == ERANGE, n);
    } else if (!strcmp(name, "atol")) {
        unescape(field[1]);
        printf("\t%ld\t%d", atol(field[1]), atoi(field[1]));
    } else if (!strcmp(name, "gcvt")) {
        read_number(field[1], &x);
        printf("\t%s", gcvt(x, atoi(field[2]), text));
    } else {
        read_number(field[1], &x);
        digits = (*name == 'e' ? ecvt : fcvt)(x, atoi(field[2]), &point, &negative);
        printf("\t%s\t%d\t%d", digits, point, negative != 0);
    }
}

int main(void)
{
    char *p;
    int count;

    _control87(MCW_EM, MCW_EM);
    while (gets(line)) {
        if ((p = strstr(line, "\t=>")) != NULL)
            *p = 0;
        printf("%s\t=>", line);
        field[0] = line;
        for (count = 1, p = line; (p = strchr(p, '\t')) != NULL; field[count++] = p)
            *p++ = 0;
        field[count] = NULL;
        memset(target, UNTOUCHED, sizeof target);
        errno = 0;
        if (!strcmp(line, "printf"))
            ask_printf();
        else if (!strcmp(line, "scanf"))
            ask_scanf();
        else
            ask_conversion(line);
        putchar('\n');
        fflush(stdout);
    }
    return 0;
}
