// Which function or operator is chosen, and in which order its arguments are worked out.
#include <stdio.h>

enum Way { Up, Down };
struct Base {};
struct Leaf : Base {};

void f(char) { printf("char "); }
void f(int) { printf("int "); }
void f(long) { printf("long "); }
void f(double) { printf("double "); }
void f(Way) { printf("way "); }
void f(char *) { printf("text "); }
void f(const char *) { printf("const-text "); }
void f(void *) { printf("void "); }
void h(Base &) { printf("base "); }
void h(Leaf &) { printf("leaf "); }
void g(int &) { printf("variable "); }
void g(const int &) { printf("constant "); }

class Money {
    long cents;
public:
    Money(long given = 0) : cents(given) {}
    operator int() const { return cents / 100; }
    Money operator+(const Money &other) const { return cents + other.cents; }
    Money operator-() { return Money(-cents); }
    Money &operator+=(int more) { cents += more; return *this; }
    Money &operator++() { cents += 100; return *this; }
    Money operator++(int) { Money old = *this; cents += 200; return old; }
    void operator--() { cents -= 100; }
    long &operator[](int) { return cents; }
    int operator()(int a, int b) { return a * b; }
    friend int operator<(const Money &a, const Money &b) { return a.cents < b.cents; }
};

struct Inner { int x; };
struct Handle { Inner inner; Inner *operator->() { return &inner; } };

int &larger(int &a, int &b) { return a > b ? a : b; }
void bump(int &x) { x++; }

int calls;
int next() { printf("%d", ++calls); return calls; }
inline int expanded(int a, int b) { return 10 * a + b; }
inline int withLoop(int a, int b) { while (0); return 10 * a + b; }
int outOfLine(int a, int b) { return 10 * a + b; }
struct Chain {
    Chain &in(int x) { printf("(%d)", x); return *this; }
    Chain &out(int x);
};
Chain &Chain::out(int x) { printf("(%d)", x); return *this; }

main()
{
    const char *constant = "a";
    short small = 1;
    int variable = 1;
    const int fixed = 2;
    Leaf leaf;
    f('a'); f(1L); f(1.5f); f(Down); f("a"); f(constant); f(&small); h(leaf); f(variable ? 'a' : 'b');
    g(variable); g(fixed); g(3);
    printf("%d %d\n", sizeof 'a', sizeof(Way));

    Money a = 250, b(100);
    a += 50;
    a = a + b;
    ++a; a++; --a; a--;
    a[0] += 100;
    printf("%d %d %d %d %d\n", int(a), (int)-a, a * 2, b < a, a(2, 3));

    Handle handle;
    handle->x = 4;
    int other = 9;
    char letter = 'a';
    larger(handle->x, other) = 7;
    (variable = 5)++;
    bump(letter);
    bump(++variable);
    printf("%d %d %d %c\n", handle.inner.x, other, variable, letter);

    printf(" %d\n", expanded(next(), next()));
    printf(" %d\n", withLoop(next(), next()));
    printf(" %d\n", outOfLine(next(), next()));
    Chain chain;
    chain.in(next()).in(next());
    chain.out(next()).out(next());
    return 0;
}
