// C++ as a compiler for Windows reads it.
#include <check.h>

namespace shapes {
int count = 1;
struct Point { int x, y; };
bool operator==(const Point &a, const Point &b) { return a.x == b.x && a.y == b.y; }
int size(const Point &) { return 2; }
}

int size(int) { return 1; }
using namespace shapes;

enum Way { North, East };
Way operator++(Way &way) { return way = static_cast<Way>(1 - way); }

template <typename T, int length = 2> class Ring {
public:
    typedef T *iterator;
    static const int capacity = length;
    explicit Ring(int) : reads(0) {}
    template <class U> void fill(U value) { for (int i = 0; i < length; i++) items[i] = T(value); }
    iterator begin() { return items; }
    const T &first() const { reads++; return items[0]; }
    mutable int reads;
private:
    T items[length];
};

template <class T> int kind(T) { return 1; }
template <class T> int kind(T *) { return 2; }
template <class T> T made() { return T(); }
template <class T> typename Ring<T>::iterator start(Ring<T> &ring) { return ring.begin(); }

int alive;
struct Counted { Counted() { alive++; } ~Counted() { alive--; } int get() { return alive; } };
struct Padded { char c; double d; short s; };

int which(int &) { return 1; }
int which(const int &) { return 2; }
int i = 5, far, near;

using Wide = long long;
Wide big = 5000000000;
Wide half(Wide n) { return n / 2; }

void wideIntegers()
{
    Wide n = big;
    unsigned long long all = -1;
    unsigned word = 0xffffffff;
    int minus = -1;
    check(sizeof n == 8 && half(n) == 2500000000 && n % 7 == 2 && (int)n == 705032704 && (n << 20 >> 52) == 1);
    check(all > n && all / 2 == 0x7fffffffffffffffLL && (all >> 63) == 1 && ~0ULL / 2 == all / 2 && -n < 0);
    check((Wide)word == 4294967295 && (Wide)minus == -1 && n * 1.5 == 7.5e9 && (Wide)(n * 1e3) == n * 1000);
    n = 1LL << 32;
    check(n && !(int)n && (n++ | 1) == 4294967297 && (n ^ 1) == 1LL << 32 && (n & 3) == 1 && (n -= 2) == word);
}

int main()
{
    wideIntegers();
    for (int i = 0; i < 3; i++)
        ;
    check(i == 5);
    check(sizeof(int) == 4 && sizeof(char *) == 4 && sizeof(Padded) == 24 && 32767 + 1 > 0);

    bool flag = 256, other = &flag;
    check(flag == true && other && sizeof(1 < 2) == 1);
    Point a = {1, 2}, b = a;
    check(a == b && size(a) + size(1) == 3 && shapes::count == count);
    Way way = North;
    check(++way == East && ++way == North);

    Ring<char> ring(0);
    ring.fill(65.5);
    Ring<char>::iterator at = start(ring);
    check(at[1] == 'A' && ring.first() == 'A' && ring.reads == 1 && (Ring<int, 3>::capacity) == 3);
    check(kind(1) == 1 && kind(&i) == 2 && made<Point>().y == 0 && which(i) == 1 && which(1) == 2);

    int during = Counted().get();
    check(during == 1 && alive == 0);
    const Counted &kept = Counted();
    check(alive == 1);
    return 0;
}
