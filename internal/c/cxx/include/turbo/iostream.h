// Turbo C++ 3.0's streams, with their own ways at the end of a file and after a failure.
#ifndef __IOSTREAM_H
#define __IOSTREAM_H
#ifndef __cplusplus
#error iostream.h is for C++, and this source is C
#endif

#include <mem.h>

#define EOF (-1)

typedef int __truth;

#include <_ios.h>
#include <_streambuf.h>
#include <_ostream.h>
#include <_istream.h>

void ios::init(streambuf *buffer) {
    bp = buffer;
    tiedStream = 0;
    state = goodbit;
    format = skipws;
    fieldWidth = digitCount = 0;
    padding = ' ';
}

// A bit of a field takes the place of the others in it.
long ios::setf(long bits) {
    long replaced = 0;
    if (bits & basefield)
        replaced |= basefield;
    if (bits & adjustfield)
        replaced |= adjustfield;
    if (bits & floatfield)
        replaced |= floatfield;
    return flags((format & ~replaced) | bits);
}

// Only a bad stream cannot seek, and seeking does not clear eofbit.
void ios::seekTo(streamoff offset, int from, int side) {
    if (bad() || bp->seekoff(offset, (seek_dir)from, side) == EOF)
        state |= failbit;
}

streampos ios::position(int side) {
    streampos place = bad() ? EOF : bp->seekoff(0, cur, side);
    if (place == EOF)
        state |= failbit;
    return place;
}

#include <_insert.h>
#include <_extract.h>

class istream_withassign : public istream {
public:
    istream_withassign(streambuf *buffer = 0) : istream(buffer) {}
    istream_withassign &operator=(istream &other) { return *this = other.rdbuf(); }
    istream_withassign &operator=(istream_withassign &other) { return *this = other.rdbuf(); }
    istream_withassign &operator=(streambuf *buffer) {
        init(buffer);
        return *this;
    }
};

class ostream_withassign : public ostream {
public:
    ostream_withassign(streambuf *buffer = 0) : ostream(buffer) {}
    ostream_withassign &operator=(ostream &other) { return *this = other.rdbuf(); }
    ostream_withassign &operator=(ostream_withassign &other) { return *this = other.rdbuf(); }
    ostream_withassign &operator=(streambuf *buffer) {
        init(buffer);
        return *this;
    }
};

extern istream_withassign cin;
extern ostream_withassign cout, cerr, clog;

#endif
