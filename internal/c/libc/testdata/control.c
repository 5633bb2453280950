/* Variable arguments, setjmp, signals and the ends of a program, in both models. */
#include <stdio.h>
#include <stdlib.h>
#include <stdarg.h>
#include <setjmp.h>
#include <signal.h>

jmp_buf back;

void say(char *format, ...)
{
    char text[80];
    va_list list;
    va_start(list, format);
    vsprintf(text, format, list);
    vprintf(format, list);
    vfprintf(stdout, format, list);
    printf("%s%d ", text, va_arg(list, int));
    printf("%ld\n", va_arg(list, long));
    va_end(list);
}

void take(char *text, char *format, ...)
{
    va_list list;
    va_start(list, format);
    printf("%d ", vsscanf(text, format, list));
}

void dive(int depth, int value) { if (depth) dive(depth - 1, value); else longjmp(back, value); }
void caught(int number) { printf("signal %d\n", number); }
void first(void) { puts("first"); }
void second(void) { puts("second"); }
void nothing(void) {}

int main(void)
{
    static int jumps;
    int n = setjmp(back);
    printf("setjmp %d\n", n);
    if (jumps < 2)
        dive(5, 7 * jumps++);
    say("%d %ld|", 1, 70000L);
    take("31", "%d", &n);
    printf("%d\n", n);
    printf("%d ", signal(SIGTERM, caught) == SIG_DFL);
    printf("%d\n", raise(SIGTERM));
    printf("%d ", signal(SIGTERM, SIG_IGN) == SIG_DFL);
    printf("%d ", raise(SIGTERM));
    printf("%d ", signal(99, caught) == SIG_ERR);
    printf("%d\n", raise(99));
    atexit(first);
    atexit(second);
    for (n = 0; atexit(nothing) == 0; n++)
        ;
    printf("%d more\n", n);
    exit(3);
    return puts("not reached");
}
