// The state and the format of a stream. Before it must stand __truth, the type of an answer to a question.

typedef long streampos;
typedef long streamoff;

class streambuf;
class ostream;

#ifndef __TURBOC__
extern streambuf *__standardOutput;
#endif

class ios {
public:
    enum io_state { goodbit = 0, eofbit = 1, failbit = 2, badbit = 4, hardfail = 0x80 };
    enum open_mode {
        in = 1, out = 2, ate = 4, app = 8, trunc = 0x10, nocreate = 0x20, noreplace = 0x40, binary = 0x80
    };
    enum seek_dir { beg, cur, end };
    enum {
        skipws = 1, left = 2, right = 4, internal = 8, dec = 0x10, oct = 0x20, hex = 0x40,
        showbase = 0x80, showpoint = 0x100, uppercase = 0x200, showpos = 0x400,
        scientific = 0x800, fixed = 0x1000, unitbuf = 0x2000, stdio = 0x4000,
        adjustfield = left | right | internal, basefield = dec | oct | hex, floatfield = scientific | fixed
    };

    ios(streambuf *buffer = 0) { init(buffer); }
    virtual ~ios() {}

    int rdstate() const { return state; }
    __truth good() const { return state == goodbit; }
    __truth eof() const { return state & eofbit; }
    __truth bad() const { return state & (badbit | hardfail); }
    __truth fail() const { return state & ~eofbit; }
    __truth operator!() const { return state & ~eofbit; }
    operator void *() const { return state & ~eofbit ? 0 : (void *)this; }
    void clear(int bits = goodbit) { state = (state & hardfail) | (bits & 0xff); }
    void setstate(int bits) { state |= bits; }

    long flags() const { return format; }
    long flags(long bits) {
        long old = format;
        format = bits;
        return old;
    }
    long setf(long bits);
    long setf(long bits, long field) { return flags((format & ~field) | (bits & field)); }
    long unsetf(long bits) { return flags(format & ~bits); }

    int width() const { return fieldWidth; }
    int width(int columns) {
        int old = fieldWidth;
        fieldWidth = columns;
        return old;
    }
    int precision() const { return digitCount; }
    int precision(int digits) {
        int old = digitCount;
        digitCount = digits;
        return old;
    }
    char fill() const { return padding; }
    char fill(char c) {
        char old = padding;
        padding = c;
        return old;
    }
    ostream *tie() const { return tiedStream; }
    ostream *tie(ostream *stream) {
        ostream *old = tiedStream;
        tiedStream = stream;
        return old;
    }
    streambuf *rdbuf() const { return bp; }

#ifdef __TURBOC__
    static void sync_with_stdio();
#else
    typedef long fmtflags;
    typedef int iostate, openmode;
    typedef seek_dir seekdir;
    enum { boolalpha = 0x8000 };

    static bool sync_with_stdio(bool = true) { return true; }
    streambuf *rdbuf(streambuf *buffer) {
        streambuf *old = bp;
        bp = buffer;
        clear(buffer ? goodbit : badbit);
        return old;
    }

    // isDirect says that output needs nothing but a call on stdout, which saves the interpreter many calls.
    bool isDirect() const {
        return bp == __standardOutput && !(state | fieldWidth | (format & unitbuf)) && !tiedStream;
    }
#endif

protected:
    void init(streambuf *buffer);
    void seekTo(streamoff offset, int from, int side);
    streampos position(int side);
    int radix() const { return format & hex ? 16 : format & oct ? 8 : 10; }

    streambuf *bp;
    ostream *tiedStream; // is flushed before this one is used
    int state;
    long format;
    int fieldWidth, digitCount;
    char padding;
};

inline ios &dec(ios &stream) {
    stream.setf(ios::dec, ios::basefield);
    return stream;
}

inline ios &oct(ios &stream) {
    stream.setf(ios::oct, ios::basefield);
    return stream;
}

inline ios &hex(ios &stream) {
    stream.setf(ios::hex, ios::basefield);
    return stream;
}
