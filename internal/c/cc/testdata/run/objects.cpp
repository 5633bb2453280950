// C++ that means the same to Turbo C++ 3.0 and today.
#include <check.h>

int alive;

struct Counted {
    int n;
    Counted(int given = 0) : n(given) { alive++; }
    Counted(const Counted &other) : n(other.n) { alive++; }
    ~Counted() { alive--; }
    operator int() const { return n; }
};

struct Top { int t; Top() : t(1) {} virtual int who() { return t; } };
struct Left : virtual Top { int l; int who() { return l; } };
struct Right : virtual Top { int ask() { return who() + t; } };
struct Both : Left, Right {};

struct Holder { Counted parts[2][2]; int &place; Holder(int &given) : place(given) {} };
struct Entry { int key; Counted value; };

struct Pooled {
    static int bytes;
    static char pool[64];
    long data[2];
    void *operator new(unsigned size) { bytes += size; return pool; }
    void operator delete(void *, unsigned size) { bytes -= size; }
};
int Pooled::bytes;
char Pooled::pool[64];

Counted sum(Counted a, Counted b) { return a.n + b.n; }
int square(int x) { return x * x; }
long square(long x) { return -x; }
int apply(int (*f)(int), int x) { return f(x); }

void temporaries(int yes)
{
    check((yes ? Counted(2).n : 0) == 2 * yes);
    check(alive == 0);
    check((yes && Counted(1)) == yes);
    check(alive == 0);
    check(sum(1, yes ? Counted(2) : Counted(3)) == 4 - yes);
    check(alive == 0);
}

void jumps()
{
    int rounds = 0;
again:
    Counted inner;
    check(alive == 1);
    if (++rounds < 3)
        goto again;
    switch (rounds) {
    case 3: {
        Counted more;
        break;
    }
    }
    check(alive == 1);
}

int main()
{
    temporaries(0);
    temporaries(1);
    jumps();

    Both both;
    both.l = 10;
    Both copy = both;
    copy.t = 5;
    check(copy.ask() == 15 && both.ask() == 11);
    both = copy;
    copy.t = 6;
    check(both.ask() == 15);

    {
        int shared = 1;
        Holder first(shared);
        first.parts[1][1].n = 7;
        Holder second = first;
        second.place++;
        check(alive == 8 && second.parts[1][1] == 7 && shared == 2);
        Entry entries[3] = {{1, 2}, {3}};
        check(alive == 11 && entries[0].value == 2 && entries[1].key == 3 && entries[2].value == 0);
    }
    check(alive == 0);

    Pooled *pooled = new Pooled;
    check(Pooled::bytes == sizeof(Pooled) && (char *)pooled == Pooled::pool);
    delete pooled;
    check(Pooled::bytes == 0);
    int (*grid)[3] = new int[2][3];
    grid[1][2] = 9;
    check(grid[0][5] == 9 && *new int(4) == 4 && apply(square, 3) == 9);
    return 0;
}
