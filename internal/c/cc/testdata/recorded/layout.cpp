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
    return 0;
}
