// The layout of classes, and which function a call reaches.
#include <stdio.h>

#define AT(object, member) (int)((char *)&object.member - (char *)&object)

struct Empty {};
struct AfterEmpty : Empty { char c; };
struct Plain { int p; };
struct Shape {
    int a;
    Shape() { printf("%s ", name()); }
    virtual ~Shape() { printf("~%s ", name()); }
    virtual char *name() { return "shape"; }
    virtual int area(int scale = 1) = 0;
};
struct Square : Plain, Shape {
    int side;
    Square(int given) : side(given) { p = 5; printf("%s ", name()); }
    ~Square() { printf("~square "); }
    char *name() { return "square"; }
    int area(int scale = 2) { return side * side * scale + p; }
};
struct Cube : Square {
    Cube(int given) : (given) {}
    int area(int scale) { return 6 * Square::area(scale); }
};

struct Top {
    int t;
    Top(int given = 0) : t(given) { printf("top%d ", t); }
    virtual ~Top() { printf("~top "); }
    virtual int who() { return 0; }
};
struct Left : virtual Top { int l; Left() : Top(1), l(10) {} int who() { return l; } };
struct Right : virtual Top { int r; Right() : Top(2) {} int ask() { return who() + t; } };
struct Both : Left, Right { int b; Both() : Top(3) {} ~Both() { printf("~both "); } };

struct Thin : virtual Plain { int v; };
struct Wide : virtual Plain { int w; virtual void f() {} };
struct Joined : Thin, Wide { int j; };
struct First : Plain {};
struct Second : Plain {};
struct Twice : First, Second { int sum() { return First::p * 10 + Second::p; } };

struct Counter {
    static int count;
    int n;
    static int next() { return ++count; }
    int plus(int more) { return n + more; }
    virtual int twice(int x) { return 2 * x + n; }
};
struct Tripler : Counter { int twice(int x) { return 3 * x + n; } };
int Counter::count = 5;

main()
{
    AfterEmpty e;
    Joined j;
    printf("%d %d %d\n", sizeof(Empty), sizeof e, AT(e, c));
    printf("%d %d %d %d %d\n", sizeof j, AT(j, v), AT(j, w), AT(j, j), AT(j, p));

    Cube *cube = new Cube(3);
    Shape *shape = cube, *none = (Cube *)0;
    printf("%d %d %d\n", sizeof(Cube), (int)((char *)shape - (char *)cube), AT((*cube), side));
    printf("%s %d %d %d %d\n", shape->name(), shape->area(), none == 0, (Cube *)shape == cube, shape == cube);
    delete shape;

    Both *both = new Both;
    Top *top = both;
    printf("%d %d %d\n", both->ask(), top->who(), ((Right *)both)->t);
    {
        Top sliced = *top;
        Top &reference = sliced;
        sliced.t = 8;
        reference = *both;
        printf("%d %d\n", reference.who(), reference.t);
    }
    delete top;

    Twice twice;
    twice.First::p = 1;
    twice.Second::p = 2;
    printf("%d\n", twice.sum());

    Tripler tripler;
    Counter *counter = &tripler;
    int Counter::*field = &Counter::n;
    int (Counter::*function)(int) = &Counter::plus;
    counter->*field = Counter::next();
    printf("%d ", (tripler.*function)(1));
    function = &Counter::twice;
    printf("%d\n", (counter->*function)(10));
    return 0;
}
