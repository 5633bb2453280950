/* Which variables get SI and DI, and where the others lie. */
#include <stdio.h>

unsigned top;
int sink;

void place(char *p) { printf("%d ", top - (unsigned)p); }

/* Its unset variables show what the caller has in the registers. */
void registers(void)
{
    register int si, di;
    printf("%d %d\n", si, di);
}

void parameterWinsTie(int p)
{
    int a = 2;
    sink = p + p + p + a;
    registers();
}

void innerWinsTie(int p)
{
    sink = p + p + p + p;
    {
        int a = 2;
        sink = a + a;
        registers();
    }
}

void registerByUse(void)
{
    register int a = 1, b = 2;
    sink = a + b + b;
    registers();
}

void registerParameter(register int p)
{
    sink = p;
    registers();
}

void isShort(void)
{
    short a = 1;
    sink = a + a + a;
    registers();
}

void updated(void)
{
    int a = 1;
    a += 5;
    registers();
}

void largeArrays(void)
{
    char a[11], b[10];
    place(a);
    place(b);
    {
        char c[40], d[2];
        place(c);
        place(d);
    }
    printf("\n");
}

int main(void)
{
    register int si = -1, di = -1;
    char c;

    top = (unsigned)&c;
    parameterWinsTie(1);
    innerWinsTie(1);
    registerByUse();
    registerParameter(1);
    isShort();
    updated();
    largeArrays();
    return si - di;
}
