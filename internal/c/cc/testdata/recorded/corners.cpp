// Rules of Turbo C++ that few programs meet.
#include <stdio.h>
#include <stdlib.h>

struct Noisy {
    int value;
    Noisy(int given = 0) : value(given) { printf("made%d ", value); }
    Noisy(const Noisy &other) : value(other.value + 100) { printf("copy%d ", value); }
    ~Noisy() { printf("end%d ", value); }
};

Noisy make() { return Noisy(2); }

struct Plain { int value; Plain(int given) { value = given; } };
int valueOf(const Plain &plain) { return plain.value; }
int fromTemporary = valueOf(Plain(7));

void copies()
{
    Noisy assigned = make();
    Noisy direct(make());
    delete new Noisy(make());
    printf("%d ", fromTemporary);
}

template <long number> struct Long { long get() { return number; } };
template <unsigned number> struct Unsigned { long get() { return number; } };

template <class T> struct Kind { int get(); };
template <class T> int Kind<T>::get() { return 1; }
int Kind<char>::get() { return 2; }

void templates()
{
    Long<100000L> large;
    Unsigned<40000u> word;
    Kind<int> general;
    Kind<char> special;
    printf("%ld %ld %d %d\n", large.get(), word.get(), general.get(), special.get());
}

struct Base {
    virtual ~Base() {}
    void operator delete(void *block, size_t size) { printf("base%d ", size); free(block); }
};
struct Larger : Base { int more[9]; };
struct Own : Base {
    void operator delete(void *block) { printf("own "); free(block); }
};

void deletions()
{
    Base *larger = new Larger, *own = new Own;
    delete larger;
    delete own;
    puts("");
}

struct First { int first; };
struct Second { int second; };
struct Both : First, Second {};

void increment(int &number) { number++; }

void casts()
{
    int number = 1;
    increment((int)number);
    increment(int(number));
    increment(+number);
    long wide = 0x10002L;
    (int &)wide = 5;
    Both both;
    both.first = 6;
    both.second = 7;
    Second &part = both, other;
    other.second = 8;
    printf("%d %lx %d %d\n", number, wide, ((Both &)part).first, (number ? &both : &other)->second);
}

struct Counter {
    int count;
    Counter() { count = 1; }
    Counter &operator=(const Counter &other) { count = other.count + 1; return *this; }
    void reset() { Counter::Counter(); }
};
struct Pair { Counter counters[2]; };

void constructors()
{
    Counter *row = new Counter[3];
    row[0].count = row[1].count = 5;
    row[0].reset();
    row[1].Counter::Counter();
    Pair a, b;
    b = a;
    printf("%d %d %d %d\n", row[0].count, row[1].count, row[2].count, b.counters[1].count);
}

struct Outer {
    struct Inner { int value; } inner;
};

int main()
{
    templates();
    deletions();
    casts();
    constructors();
    Inner inner = {3};
    printf("%d %x %x %d\n", inner.value, __cplusplus, __TCPLUSPLUS__, __TEMPLATES__ + 0);
    copies();
    return 0;
}
