// Output. The members that are not defined here differ between the platforms.
//
// Turbo C++ works out `a << f() << g()` from the left if the last << is inline, and from the right if it is not.
// So an operator, here and in _istream.h, is inline just where Borland's is.

class ostream : virtual public ios {
public:
    ostream(streambuf *buffer) { init(buffer); }

    ostream &operator<<(const unsigned char *text) { return *this << (const char *)text; }
    ostream &operator<<(char c);
    ostream &operator<<(unsigned char c) { return *this << (char)c; }
    ostream &operator<<(short number);
    ostream &operator<<(int number) { return putSigned(number); }
    ostream &operator<<(long number);
    ostream &operator<<(unsigned short number) { return putUnsigned(number); }
    ostream &operator<<(unsigned number) { return putUnsigned(number); }
    ostream &operator<<(unsigned long number);
    ostream &operator<<(float number) { return putFloat(number); }
    ostream &operator<<(double number) { return putFloat(number); }
    ostream &operator<<(long double number);
    ostream &operator<<(streambuf *source);
#ifdef __TURBOC__
    ostream &operator<<(const char *text) { return putText(text); }
    ostream &putText(const char *text);
    ostream &operator<<(void *pointer);
#else
    ostream &operator<<(const char *text);
    ostream &operator<<(const void *pointer);
    ostream &operator<<(bool truth);
#endif

    ostream &operator<<(ostream &(*manipulator)(ostream &)) { return manipulator(*this); }
    ostream &operator<<(ios &(*manipulator)(ios &));

    ostream &put(char c);
    ostream &write(const char *from, int count);
    ostream &write(const unsigned char *from, int count) { return write((const char *)from, count); }
    ostream &flush() {
        if (bp && bp->sync() == EOF)
            state |= badbit;
        return *this;
    }

    streampos tellp() { return position(out); }
    ostream &seekp(streamoff offset, int from = beg) {
        seekTo(offset, from, out);
        return *this;
    }

    // opfx comes before each insertion, and says whether it may go on. osfx comes after it.
    __truth opfx();
    void osfx() {
        if ((format & (unitbuf | stdio)) && !fail())
            flush();
    }

    // putField inserts a text, padded to the width. Internal padding goes after its prefix: a sign, or 0x.
    ostream &putField(const char *text, int length, int prefixLength) {
        if (!opfx())
            return *this;
        if (fieldWidth <= length) {
            if (bp->xsputn(text, length) != length)
                state |= badbit;
        } else {
            int before = format & internal ? prefixLength : format & left ? length : 0;
            putBytes(text, before);
            for (int column = length; column < fieldWidth; column++)
                putBytes(&padding, 1);
            putBytes(text + before, length - before);
        }
        fieldWidth = 0;
        osfx();
        return *this;
    }

protected:
    ostream() {}

    ostream &putSigned(long number);
    ostream &putUnsigned(unsigned long number);
    ostream &putFloat(long double number);

    void putBytes(const char *from, int count) {
        if (bp->xsputn(from, count) != count)
            state |= badbit;
    }

    ostream &putDigits(const char *prefix, int prefixLength, unsigned long number, unsigned base) {
        const char *digits = format & uppercase ? "0123456789ABCDEF" : "0123456789abcdef";
        char text[16];
        int start = sizeof text;
        do {
            text[--start] = digits[(int)(number % base)];
            number /= base;
        } while (number != 0);
        for (int i = prefixLength; i > 0; i--)
            text[--start] = prefix[i - 1];
        return putField(text + start, sizeof text - start, prefixLength);
    }

    const char *hexPrefix() { return format & uppercase ? "0X" : "0x"; }
};

ostream &ostream::operator<<(long number) { return putSigned(number); }
ostream &ostream::operator<<(unsigned long number) { return putUnsigned(number); }
ostream &ostream::operator<<(long double number) { return putFloat(number); }

ostream &ostream::operator<<(ios &(*manipulator)(ios &)) {
    manipulator(*this);
    return *this;
}

inline ostream &flush(ostream &stream) { return stream.flush(); }
