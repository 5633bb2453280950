// A streambuf that keeps nothing back from a FILE, so that it mixes with printf and scanf. It needs stdio.h.

class __stdiobuf : public streambuf {
public:
    __stdiobuf(FILE *opened) { file = opened; }

    int underflow() { return ungetc(fgetc(file), file); }
    int uflow() { return fgetc(file); }
    int pbackfail(int c) { return ungetc(c, file); }
    int overflow(int c) { return c == EOF ? 0 : fputc(c, file); }
    int xsputn(const char *from, int count) { return fwrite(from, 1, count, file); }

protected:
    FILE *file;
};
