// Streams on windows of the text screen.
#ifndef __CONSTREA_H
#define __CONSTREA_H
#include <conio.h>
#include <iomanip.h>

// Each has a window, an attribute and a cursor of its own, which it takes from the screen when it is made,
// and gives back whenever it is used after another.
class conbuf : public streambuf {
public:
    conbuf() {
        gettextinfo(&kept);
        cursor = _NORMALCURSOR;
    }
    ~conbuf() {
        if (active == this)
            active = 0;
    }

    void activate() {
        if (active == this)
            return;
        if (active)
            active->deactivate();
        ::window(kept.winleft, kept.wintop, kept.winright, kept.winbottom);
        ::gotoxy(kept.curx, kept.cury);
        ::textattr(kept.attribute);
        _setcursortype(cursor);
        active = this;
    }
    void deactivate() {
        gettextinfo(&kept);
        active = 0;
    }

    int overflow(int c = EOF) {
        activate();
        if (c == '\n')
            putch('\r');
        if (c != EOF)
            putch(c);
        return 1;
    }

    void clreol() { activate(); ::clreol(); }
    void clrscr() { activate(); ::clrscr(); }
    void delline() { activate(); ::delline(); }
    void insline() { activate(); ::insline(); }
    void highvideo() { activate(); ::highvideo(); }
    void lowvideo() { activate(); ::lowvideo(); }
    void normvideo() { activate(); ::normvideo(); }
    void textattr(int attribute) { activate(); ::textattr(attribute); }
    void textbackground(int colour) { activate(); ::textbackground(colour); }
    void textcolor(int colour) { activate(); ::textcolor(colour); }
    void gotoxy(int x, int y) { activate(); ::gotoxy(x, y); }
    int wherex() { activate(); return ::wherex(); }
    int wherey() { activate(); return ::wherey(); }
    void window(int left, int top, int right, int bottom) { activate(); ::window(left, top, right, bottom); }
    void setcursortype(int type) { activate(); cursor = type; _setcursortype(type); }
    static void textmode(int mode) { ::textmode(mode); }

private:
    static conbuf *active;
    text_info kept;
    int cursor;
};

#define __CONSOLE_FLAG 0x20000L

class constream : public ostream {
public:
    constream() {
        init(&screen);
        setf(__CONSOLE_FLAG | unitbuf);
    }

    conbuf *rdbuf() { return &screen; }
    void clrscr() { screen.clrscr(); }
    void window(int left, int top, int right, int bottom) { screen.window(left, top, right, bottom); }
    void textmode(int mode) { conbuf::textmode(mode); }
    static int isCon(ostream &stream) { return (stream.flags() & __CONSOLE_FLAG) != 0; }

private:
    conbuf screen;
};

// A manipulator. It does nothing to a stream of another kind.
struct __screen_change {
    enum Kind { clearLine, deleteLine, insertLine, high, low, normal, attribute, background, colour, cursor, place };

    __screen_change(Kind what, int first = 0, int second = 0) : kind(what), value(first), row(second) {}

    ostream &apply(ostream &stream) const {
        if (!constream::isCon(stream))
            return stream;
        conbuf *screen = (conbuf *)stream.rdbuf();
        switch (kind) {
        case clearLine: screen->clreol(); break;
        case deleteLine: screen->delline(); break;
        case insertLine: screen->insline(); break;
        case high: screen->highvideo(); break;
        case low: screen->lowvideo(); break;
        case normal: screen->normvideo(); break;
        case attribute: screen->textattr(value); break;
        case background: screen->textbackground(value); break;
        case colour: screen->textcolor(value); break;
        case cursor: screen->setcursortype(value); break;
        case place: screen->gotoxy(value, row); break;
        }
        return stream;
    }

    Kind kind;
    int value, row;
};

inline ostream &operator<<(ostream &stream, const __screen_change &change) { return change.apply(stream); }

inline ostream &clreol(ostream &stream) { return stream << __screen_change(__screen_change::clearLine); }
inline ostream &delline(ostream &stream) { return stream << __screen_change(__screen_change::deleteLine); }
inline ostream &insline(ostream &stream) { return stream << __screen_change(__screen_change::insertLine); }
inline ostream &highvideo(ostream &stream) { return stream << __screen_change(__screen_change::high); }
inline ostream &lowvideo(ostream &stream) { return stream << __screen_change(__screen_change::low); }
inline ostream &normvideo(ostream &stream) { return stream << __screen_change(__screen_change::normal); }

inline __screen_change setattr(int attribute) { return __screen_change(__screen_change::attribute, attribute); }
inline __screen_change setbk(int colour) { return __screen_change(__screen_change::background, colour); }
inline __screen_change setclr(int colour) { return __screen_change(__screen_change::colour, colour); }
inline __screen_change setcrsrtype(int type) { return __screen_change(__screen_change::cursor, type); }
inline __screen_change setxy(int x, int y) { return __screen_change(__screen_change::place, x, y); }

#endif
