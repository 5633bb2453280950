// C++
class Snake { int length; };
main() { Snake s; s.lenght = 1; } /* 21: Snake has no member 'lenght'; did you mean 'length'? */
---
// C++
void f(int); void f(char *);
main() { f(1, 2); } /* 10: 'f' cannot be called with (int, int); it takes (int) or (char *) */
---
// C++
void f(long); void f(float);
main() { f(1); } /* 10: this could mean 'f(long)' as well as 'f(float)' */
---
// C++
void f(int, int = 2);
main() { f(); } /* 10: 'f' takes 1 to 2 arguments, (int, int), and is given 0 */
---
// C++
struct A { A(int); };
A a; /* 3: the constructor of A cannot be called with (); it takes (int) or (const A &) */
---
// C++
struct A { virtual void f() = 0; };
main() { A a; } /* 12: there can be no object of A, since 'A::f(void)' is pure */
---
// C++
struct A { void f(); };
void A::f(int) {} /* 9: A does not declare 'f(int)' */
---
// C++
struct A { int x; static int f() { return x; } }; /* 43: 'x' is a member of A, and needs an object */
main() { A::f(); }
---
// C++
struct A { int x; }; A a;
main() { a + 1; } /* 12: '+' cannot be applied to 'A' and 'int' */
---
// C++
main() { char *p = 5; } /* 20: 'int' cannot be converted to 'char *' */
---
// C++
main() { int &r; } /* 15: the reference 'r' must be initialized */
---
// C++
main() { undeclared(1); } /* 10: 'undeclared' is not declared */
---
// C++
struct A : Missing {}; /* 12: 'Missing' is not declared */
---
// C++
struct A { int x; A() : y(1) {} }; /* 25: 'y' is not declared */
A a;
---
// C++
template <class T> struct A {};
A<int, int> a; /* 1: 'A' takes 1 argument, and is given 2 */
---
// C++
struct A { void f(); };
main() { A a; a.f(); } /* 17: 'A::f(void)' is declared, but not defined; is a source file missing? */
---
// C++
struct A { int x = 1; }; /* 16: the member 'x' cannot get its value here, but only in a constructor */
---
// C++
struct A { int a; }; struct B { int b; }; struct D : A, B {};
int D::*p = &B::b; /* 13: bgisnake lacks the conversion of a pointer to a member of B to one of D */
---
// C++
struct A { virtual ~A(); }; struct B { virtual B *f(); };
struct D : A, B { D *f(); }; /* 22: bgisnake lacks a virtual function whose result must be moved to a base */
---
// C++
struct A { virtual ~A() = 0; };
A a; /* 3: there can be no object of A, since 'A::~A(void)' is pure */
