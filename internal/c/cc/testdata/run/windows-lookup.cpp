// C++: how a compiler for Windows finds a function.
#include <check.h>

namespace outer { int value = 1; }
namespace other { namespace outer { int value = 2; } }

namespace shapes {
struct Point { int x; };
int size(Point) { return 2; }
int area(Point) { return 3; }
int twice(int n) { return 2 * n; }
}
int size(int) { return 1; }
int twice(int a, int b) { return 2 * a * b; }
using shapes::twice;

struct Base { int pick(int) { return 1; } };
struct Derived : Base {
    using Base::pick;
    int pick(double) { return 2; }
};

enum Color { Red };
int operator*(int, Color) { return 42; }

int destroyed;
template <class T> struct Box { ~Box() { destroyed++; } };
template <class T> T same(T value) { return value; }
template <class A, class B> int choose(A, B) { return 1; }
template <class A> int choose(A, int) { return 2; }

int main()
{
    check(outer::value == 1 && other::outer::value == 2 && __cplusplus >= 199711L);
    shapes::Point point = {0};
    check(size(point) == 2 && area(point) == 3 && size(0) == 1 && twice(2) + twice(1, 3) == 10);
    Derived derived;
    check(derived.pick(1) == 1 && derived.pick(1.5) == 2);
    check('a' * Red == 42 && choose(0, 'a') == 1 && choose(0, 0) == 2);

    int four(4);
    Box<int> box;
    box.~Box<int>();
    int (*pointer)(int) = same;
    check(destroyed == 1 && pointer(four) == 4);
    return 0;
}
