#include <check.h>

struct point { int x, y; };
typedef struct shape {
    char kind;
    struct point corners[2];
    unsigned visible : 1, color : 4;
    int tilt : 5;
    struct shape *next;
} Shape;
union word { unsigned all; unsigned char half[2]; } word = {0x1234};
enum { LOW = -1, MIDDLE, HIGH = MIDDLE + 5, };

Shape first = {'a', 1, 2, {3}, 1, 9, -3, &first}, blank;

Shape moved(Shape s, int by)
{
    s.corners[0].x += by;
    return s;
}

main()
{
    Shape copy, *p = &copy;
    struct point pair[2] = {{5, 6}, {7}};

    check(sizeof(Shape) == 11 + sizeof p && (int)&((Shape *)0)->corners[1] == 5);
    check(first.corners[1].x == 3 && first.color == 9 && first.tilt == -3 && first.next->kind == 'a');
    copy = moved(first, 10);
    check(p->corners[0].x == 11 && first.corners[0].x == 1 && moved(moved(copy, 1), 1).corners[0].x == 13);
    p->color += 8, p->tilt = 17, p->visible--;
    check(p->color == 1 && p->tilt == -15 && p->visible == 0);
    check((p->visible ? first : blank).kind == 0);
    pair[1] = pair[0];
    check(pair[1].y == 6 && word.half[0] == 0x34 && MIDDLE == 0 && HIGH == 5);
}
