// The streams of Turbo C++ 3.0, on the runtime's stdio. They show none of stdio.h's names, which a program may use.
#ifndef __IOSTREAM_H
#define __IOSTREAM_H

#include <mem.h>

#ifndef EOF
#define EOF (-1)
#endif

extern "C" {
struct __bgi_file *__bgi_stream(int number);
size_t __bgi_fwrite(const void *, size_t, size_t, __bgi_file *);
int __bgi_fgetc(__bgi_file *), __bgi_ungetc(int, __bgi_file *), __bgi_fscanf(__bgi_file *, const char *, ...);
int __bgi_fseek(__bgi_file *, long, int), __bgi_fflush(__bgi_file *);
long __bgi_ftell(__bgi_file *);
}

typedef long streampos, streamoff;

class ios {
public:
    enum io_state { goodbit = 0, eofbit = 1, failbit = 2, badbit = 4 };
    enum open_mode { in = 1, out = 2, ate = 4, app = 8, trunc = 16, nocreate = 32, noreplace = 64, binary = 128 };
    enum seek_dir { beg, cur, end };
    enum {
        skipws = 1, left = 2, right = 4, internal = 8, dec = 16, oct = 32, hex = 64, showbase = 128,
        showpoint = 256, uppercase = 512, showpos = 1024, scientific = 2048, fixed = 4096, unitbuf = 8192,
        adjustfield = left | right | internal, basefield = dec | oct | hex, floatfield = scientific | fixed
    };

    ios() : file_(0), state_(0), width_(0), precision_(0), fill_(' '), flags_(skipws) {}

    int rdstate() { return state_; }
    int good() { return state_ == 0; }
    int eof() { return state_ & eofbit; }
    int fail() { return state_ & (failbit | badbit); }
    int bad() { return state_ & badbit; }
    void clear(int state = 0) { state_ = state; }
    operator void *() { return fail() ? 0 : this; }
    int operator!() { return fail(); }

    long flags() { return flags_; }
    long flags(long all) { return swap_(flags_, all); }
    long setf(long bits, long field = 0)
    {
        field |= (bits & basefield ? basefield : 0) | (bits & adjustfield ? adjustfield : 0) | (bits & floatfield ? floatfield : 0);
        return flags((flags_ & ~field) | bits);
    }
    long unsetf(long bits) { return flags(flags_ & ~bits); }
    int width() { return width_; }
    int width(int columns) { return swap_(width_, columns); }
    int precision() { return precision_; }
    int precision(int digits) { return swap_(precision_, digits); }
    char fill() { return fill_; }
    char fill(char c) { return swap_(fill_, c); }

protected:
    template <class T> static T swap_(T &kept, T value)
    {
        T old = kept;
        kept = value;
        return old;
    }
    void seek_(long offset, int whence)
    {
        if (!fail())
            state_ = __bgi_fseek(file_, offset, whence) == 0 ? 0 : failbit;
    }

    __bgi_file *file_;
    int state_, width_, precision_;
    char fill_;
    long flags_;
};

class ostream : virtual public ios {
public:
    ostream(__bgi_file *file = 0) { file_ = file; }

    ostream &write(const void *data, int size)
    {
        if (size > 0 && (fail() || __bgi_fwrite(data, size, 1, file_) != 1))
            state_ |= badbit;
        return *this;
    }
    ostream &put(char c) { return write(&c, 1); }
    ostream &flush() { return __bgi_fflush(file_), *this; }
    ostream &seekp(long offset, int whence = beg) { return seek_(offset, whence), *this; }
    long tellp() { return __bgi_ftell(file_); }

    ostream &operator<<(const char *text) { return field_(text ? text : "", text ? __builtin_strlen(text) : 0); }
    ostream &operator<<(const unsigned char *text) { return *this << (const char *)text; }
    ostream &operator<<(char c) { return field_(&c, 1); }
    ostream &operator<<(signed char c) { return *this << (char)c; }
    ostream &operator<<(unsigned char c) { return *this << (char)c; }
    ostream &operator<<(int n) { return number_(n, 0xffff); }
    ostream &operator<<(unsigned n) { return number_(n, 0xffff); }
    ostream &operator<<(long n) { return number_(n, 0xffffffff); }
    ostream &operator<<(unsigned long n) { return number_(n, 0xffffffff); }
    ostream &operator<<(const void *pointer) { return number_((size_t)pointer, 0xffff); }
    ostream &operator<<(long double x) { return *this << (double)x; }
    ostream &operator<<(double x)
    {
        // The precision counts the digits behind the point, and zeros at the end are dropped.
        char text[400];
        int digits = precision_ > 0 ? precision_ : 6;
        double size = x < 0 ? -x : x;
        int exponential = flags_ & scientific || (!(flags_ & fixed) && size != 0 && (size < 1e-4 || size >= __builtin_pow(10, digits + 1)));
        int length = __builtin_snprintf(text, sizeof text, exponential ? "%.*e" : "%.*f", digits < 40 ? digits : 40, x);
        char *tail = exponential ? __builtin_strchr(text, 'e') : text + length, *kept = tail;
        if (!(flags_ & showpoint) && __builtin_strchr(text, '.')) {
            while (kept[-1] == '0')
                kept--;
            kept -= kept[-1] == '.';
            memmove(kept, tail, __builtin_strlen(tail) + 1);
        }
        return *this << text;
    }
    ostream &operator<<(ostream &(*manipulator)(ostream &)) { return manipulator(*this); }
    ostream &operator<<(ios &(*manipulator)(ios &)) { return manipulator(*this), *this; }

private:
    ostream &field_(const char *text, int size)
    {
        int padding = width(0) - size;
        for (; !(flags_ & left) && padding > 0; padding--)
            put(fill_);
        for (write(text, size); padding > 0; padding--)
            put(fill_);
        return *this;
    }
    ostream &number_(long long n, unsigned mask)
    {
        char text[32];
        if (flags_ & (hex | oct))
            __builtin_sprintf(text, flags_ & oct ? "%s%o" : flags_ & uppercase ? "%s%X" : "%s%x", !(flags_ & showbase) ? "" : flags_ & oct ? "0" : "0x", (unsigned)n & mask);
        else
            __builtin_sprintf(text, flags_ & showpos ? "%+lld" : "%lld", n);
        return *this << text;
    }
};

class istream : virtual public ios {
public:
    istream(__bgi_file *file = 0) : count_(0) { file_ = file; }

    int get()
    {
        int c = good() ? __bgi_fgetc(file_) : EOF;
        state_ |= c == EOF ? eofbit | failbit : 0;
        return c;
    }
    int peek()
    {
        int c = good() ? __bgi_ungetc(__bgi_fgetc(file_), file_) : EOF;
        state_ |= c == EOF && !fail() ? eofbit : 0;
        return c;
    }
    istream &get(char &c) { return c = get(), *this; }
    istream &get(unsigned char &c) { return c = get(), *this; }
    istream &get(char *text, int size, char delimiter = '\n')
    {
        for (count_ = 0; count_ < size - 1 && peek() != EOF && peek() != delimiter;)
            text[count_++] = get();
        text[count_] = 0;
        state_ |= count_ == 0 && eof() ? failbit : 0;
        return *this;
    }
    istream &getline(char *text, int size, char delimiter = '\n')
    {
        if (get(text, size, delimiter).good() && count_ < size - 1)
            get(), count_++;
        return *this;
    }
    istream &read(void *data, int size)
    {
        int c;
        for (count_ = 0; count_ < size && (c = get()) != EOF;)
            ((char *)data)[count_++] = c;
        return *this;
    }
    istream &ignore(int count = 1, int delimiter = EOF)
    {
        while (count-- > 0 && peek() != EOF && get() != delimiter)
            ;
        return *this;
    }
    istream &putback(char c) { return __bgi_ungetc((unsigned char)c, file_), *this; }
    istream &seekg(long offset, int whence = beg) { return seek_(offset, whence), *this; }
    long tellg() { return __bgi_ftell(file_); }
    int gcount() { return count_; }

    istream &operator>>(char *text) { return *text = 0, scan_("%s", text); }
    istream &operator>>(unsigned char *text) { return *this >> (char *)text; }
    istream &operator>>(char &c) { return flags_ & skipws ? scan_(" %c", &c) : get(c); }
    istream &operator>>(unsigned char &c) { return *this >> (char &)c; }
    istream &operator>>(short &n) { return scan_("%hd", &n); }
    istream &operator>>(unsigned short &n) { return scan_("%hu", &n); }
    istream &operator>>(int &n) { return scan_(flags_ & hex ? "%x" : "%d", &n); }
    istream &operator>>(unsigned &n) { return *this >> (int &)n; }
    istream &operator>>(long &n) { return scan_("%ld", &n); }
    istream &operator>>(unsigned long &n) { return scan_("%lu", &n); }
    istream &operator>>(float &x) { return scan_("%f", &x); }
    istream &operator>>(double &x) { return scan_("%lf", &x); }
    istream &operator>>(istream &(*manipulator)(istream &)) { return manipulator(*this); }
    istream &operator>>(ios &(*manipulator)(ios &)) { return manipulator(*this), *this; }

private:
    istream &scan_(const char *format, void *value)
    {
        if (!good() || __bgi_fscanf(file_, format, value) != 1)
            state_ |= failbit;
        if (file_ != __bgi_stream(3) && __bgi_ungetc(__bgi_fgetc(file_), file_) == EOF && format[0] != ' ')
            state_ |= eofbit;
        return *this;
    }

    int count_;
};

class iostream : public istream, public ostream {};

static istream cin(__bgi_stream(3));
static ostream cout(__bgi_stream(1)), cerr(__bgi_stream(2)), clog(__bgi_stream(2));

inline ostream &endl(ostream &stream) { return stream.put('\n').flush(); }
inline ostream &ends(ostream &stream) { return stream.put(0); }
inline ostream &flush(ostream &stream) { return stream.flush(); }
inline ios &dec(ios &stream) { return stream.setf(ios::dec), stream; }
inline ios &hex(ios &stream) { return stream.setf(ios::hex), stream; }
inline ios &oct(ios &stream) { return stream.setf(ios::oct), stream; }

inline istream &ws(istream &stream)
{
    for (int c; (c = stream.peek()) != EOF && c <= ' ';)
        stream.get();
    return stream;
}

#endif
