// Where the variables of C++ lie, which is not where those of C do.
#include <stdio.h>

struct Counter {
    static int all;
    int own;
    Counter() { own = all++; }
};

extern int late;
int first[3];
char letter;
const int folded = 1, early = 2, later = 3;
int valued = 4;
const float real = 1.5;
static long hidden;
Counter object;
int Counter::all;

#define SHOW(v) printf("%s %d\n", #v, (char *)&v - (char *)first)

void showStatics()
{
    static char plain;
    static Counter constructed;
    static const int own = 5;
    int copied[2] = {6, 7};

    SHOW(plain);
    SHOW(constructed);
    SHOW(own);
    printf("%d\n", copied[folded]);
}

int late;

#define BELOW(v) printf("%s %d\n", #v, (char *)&top - (char *)&v)

void showLocals()
{
    long top;
    char c;
    Counter counter;
    char large[20];
    for (int i = 0; i < 1; i++) {
        char inner[3];
        BELOW(inner);
    }
    char after[4];

    BELOW(c);
    BELOW(counter);
    BELOW(large);
    BELOW(i);
    BELOW(after);
}

int cells[4][4];

// A loop's counter gets a register if no call follows it in its block, though SI and DI are taken.
void showCounter()
{
    char top[2], *bottom;
    int a = 0, b = 0;
    a += b, b += a, a += b, b += a, a += b, b += a, a += b, b += a;
    {
        puts("a call");
        for (int i = 0; i < 3; i++)
            cells[i][0] = cells[i + 1][0];
        char last[2];
        bottom = last;
    }
    printf("%d\n", top - bottom);
}

int main()
{
    SHOW(letter);
    SHOW(early);
    SHOW(later);
    SHOW(valued);
    SHOW(real);
    SHOW(hidden);
    SHOW(object);
    SHOW(Counter::all);
    SHOW(late);
    showStatics();
    showLocals();
    showCounter();
    return 0;
}
