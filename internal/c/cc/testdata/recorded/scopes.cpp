// What a name means where.
#include <stdio.h>

int i = 1, j = 2, k = 3, m = 4;
const size = 3;
int table[size] = {i, size, j + k};

struct date { int day; };
int date(int day) { struct date d; d.day = day; return d.day + 1; }

class Clock {
public:
    enum Unit { Second = 1, Minute = 60 };
    typedef long Count;
    class Hand { public: int at; Hand(int given); };
    set(int given) { date = given * Minute; return later(); }
    later() { return date + i; }
    Count total(Unit unit);
    int date;
    union { int whole; unsigned char low; };
    unsigned flag : 1, rest : 3;
};

Clock::Hand::Hand(int given) { at = given + Second; }
Clock::Count Clock::total(Unit unit) { return Count(date) * unit; }

enum bool { false, true };
int namespace = 5, typename = 6;

main()
{
    for (int i = 0; i < 7; i++)
        for (int j = 0; j < 8; j++)
            ;
    if (i)
        for (int k = 0; k < 9; k++)
            ;
    else
        for (int m = 0; m < 1; m++)
            ;
    m = 10;
    printf("%d %d %d %d %d\n", i, ::i, j, k, ::m);
    printf("%d %d %d %d\n", table[0], table[1], table[2], date(1));

    Clock clock;
    Clock::Hand hand(2);
    printf("%d ", clock.set(2));
    clock.whole = 258;
    clock.rest = 9;
    printf("%ld %d %d %d %d\n", clock.total(Clock::Minute), hand.at, clock.low, clock.rest, sizeof clock);

    static union { long wide; int narrow; };
    wide = 65540L;
    bool found = true;
    const int length = size + 1;
    char text[length] = "abc", &second = text[1];
    second = 'x';
    printf("%d %d %d %s\n", narrow, sizeof found, namespace + typename, text);
    return 0;
}
