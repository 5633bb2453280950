// Streams on arrays of characters.
#ifndef __STRSTREAM_H
#define __STRSTREAM_H
#include <iostream.h>

class strstreambuf : public streambuf {
public:
    // This one has an array of its own, which grows until str freezes it.
    strstreambuf(int = 0) {
        array = 0;
        isOwner = 1;
        isFrozen = 0;
    }

    // A size of 0 means that of the string. Writing starts at firstPut, and what is written can be read.
    // Without firstPut, all can be read and nothing written.
    strstreambuf(char *given, int size, char *firstPut = 0) {
        array = given;
        isOwner = isFrozen = 0;
        char *end = size > 0 ? given + size : size == 0 ? endOf(given) : given + unlimitedSize;
        if (firstPut) {
            setg(given, firstPut, firstPut);
            setp(firstPut, end);
        } else {
            setg(given, given, end);
        }
    }

    ~strstreambuf() {
        if (isOwner && !isFrozen)
            delete[] array;
    }

    void freeze(int frozen = 1) { isFrozen = frozen; }
    char *str() {
        isFrozen = 1;
        return array;
    }

    int underflow() {
        if (putNext > getEnd)
            getEnd = putNext;
        return getNext < getEnd ? (unsigned char)*getNext : EOF;
    }

    int overflow(int c) {
        if (putNext >= putEnd && !grow())
            return EOF;
        return c == EOF ? 0 : sputc(c);
    }

    streampos seekoff(streamoff offset, ios::seek_dir from, int side) {
        underflow();
        char *last = side & ios::in ? getEnd : putEnd;
        char *origin = from == ios::beg ? array : from == ios::end ? last : side & ios::in ? getNext : putNext;
        streampos place = (origin - array) + offset;
        if (place < 0 || place > last - array)
            return EOF;
        if (side & ios::in)
            getNext = array + (int)place;
        if (side & ios::out)
            setp(array + (int)place, putEnd);
        return place;
    }

    static char *endOf(char *text) {
        while (*text)
            text++;
        return text;
    }

private:
    enum { firstSize = 16, unlimitedSize = 0x1000 };

    int grow() {
        if (!isOwner || isFrozen)
            return 0;
        unsigned size = (unsigned)(putEnd - array);
        unsigned newSize = size + (size < 16 * firstSize ? firstSize : size / 4);
        char *larger = newSize > size ? new char[newSize] : 0;
        if (!larger)
            return 0;
        memcpy(larger, array, size);
        setg(larger, larger + (getNext - array), larger + (getEnd - array));
        setp(larger + (putStart - array), larger + newSize);
        putNext = larger + size;
        delete[] array;
        array = larger;
        return 1;
    }

    char *array;
    int isOwner, isFrozen;
};

class strstreambase : virtual public ios {
public:
    strstreambuf *rdbuf() { return &text; }

protected:
    strstreambase() { init(&text); }
    strstreambase(char *array, int size, char *firstPut) : text(array, size, firstPut) { init(&text); }

    static char *firstPut(char *array, int mode) { return mode & (app | ate) ? strstreambuf::endOf(array) : array; }

    strstreambuf text;
};

class istrstream : public strstreambase, public istream {
public:
    istrstream(char *array, int size = 0) : strstreambase(array, size, 0) {}
};

class ostrstream : public strstreambase, public ostream {
public:
    ostrstream() {}
    ostrstream(char *array, int size, int mode = out) : strstreambase(array, size, firstPut(array, mode)) {}

    char *str() { return text.str(); }
    int pcount() { return text.out_waiting(); }
};

class strstream : public strstreambase, public iostream {
public:
    strstream() {}
    strstream(char *array, int size, int mode) : strstreambase(array, size, firstPut(array, mode)) {}

    char *str() { return text.str(); }
};

#endif
