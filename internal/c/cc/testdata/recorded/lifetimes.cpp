// When objects are made, copied and destroyed.
#include <stdio.h>
#include <stdlib.h>

struct Loud {
    int id;
    Loud(int given = 0) : id(given) { printf("+%d", id); }
    Loud(const Loud &other) : id(other.id + 10) { printf("c%d", id); }
    ~Loud() { printf("-%d", id); }
    Loud &operator=(const Loud &other) { printf("=%d", id = other.id); return *this; }
    int get() const { return id; }
};

struct Pair { Loud first, more[2]; int plain; };
struct Child : Loud {
    Loud member;
    Child() : member(2), Loud(1) { printf("child"); }
    ~Child() { printf("~child"); return; }
};

Loud early(1), late(2);

Loud made() { return Loud(3); }
Loud named() { Loud local(4); return local; }
void byValue(Loud) { printf("value"); }
void byReference(const Loud &) { printf("reference"); }
void once() { static Loud kept(7); printf("once"); }

int leaves(int how)
{
    Loud outer(1);
    for (int i = 0; i < 2; i++) {
        Loud inner(2);
        if (how == 0) continue;
        if (how == 1) break;
        if (how == 2) return inner.get();
        goto end;
    }
    printf("|");
end:
    return 0;
}

#define SHOW(statement) { statement; printf("|"); } puts("");

main()
{
    puts("");
    SHOW(Loud a = made(); Loud b = named(); Loud c = Loud(9); Loud d = 1)
    SHOW(Loud a(5); byValue(a); byValue(Loud(6)); byValue(7); byValue(made()))
    SHOW(byReference(Loud(7)); byReference(8); made())
    SHOW(Loud a; a = made(); if (Loud(2).get()) printf("if"))
    SHOW(int kept = made().get(); const Loud &bound = made())
    SHOW(Loud list[3]; Child child)
    SHOW(Child a; Child b = a; b = a)
    SHOW(Loud *one = new Loud(5); Loud *many = new Loud[2]; delete one; delete[] many; one = 0; delete one)
    SHOW(once(); once())
    for (int how = 0; how < 4; how++) {
        printf("%d\n", leaves(how));
    }
    Loud list[2] = {Loud(1), 2}, neverDestroyed(99);
    exit(0);
    return 0;
}
