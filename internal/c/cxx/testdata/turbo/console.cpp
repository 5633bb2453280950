// Each constream has a window, an attribute and a cursor of its own.
#include <constream.h>
#include <stdio.h>

char reports[1000], *next = reports; // are printed last, to keep them off the screen

void report(const char *step) {
    text_info now;
    gettextinfo(&now);
    char row[20];
    gettext(now.winleft, now.wintop, now.winleft + 9, now.wintop, row);
    next += sprintf(next, "%s: window %d %d %d %d, attribute %x, cursor %d %d, first row ", step, now.winleft,
                    now.wintop, now.winright, now.winbottom, now.attribute, now.curx, now.cury);
    for (int i = 0; i < sizeof row; i += 2)
        *next++ = row[i];
    next += sprintf(next, "|\n");
}

int main() {
    clrscr();
    textattr(0x1e);
    constream one, other;
    gotoxy(7, 8);
    textattr(0x2a);
    one << "ab" << 12;
    report("it starts where it was made");
    one << '\n';
    report("newline");
    one.window(10, 10, 30, 20);
    one << setclr(RED) << setbk(GREEN) << setxy(3, 1) << setw(4) << 56;
    report("manipulators");
    other << "x" << endl;
    report("the other");
    one << highvideo << "y";
    report("back");
    one << setxy(6, 1) << clreol;
    report("cleared");
    cout << setxy(1, 1) << setattr(7);
    report("cout has no window");
    one.clrscr();
    report("empty");
    printf("%s", reports);
    return 0;
}
