// A streambuf that keeps nothing back from a FILE, so that it mixes with printf and scanf. It needs stdio.h.

class __stdiobuf : public streambuf {
public:
    __stdiobuf(FILE *opened) : file(opened), last(EOF) {}

    int underflow() { return file ? ungetc(fgetc(file), file) : EOF; }
    int uflow() {
        last = file ? fgetc(file) : EOF;
        return last;
    }
    int pbackfail(int c) { return file ? ungetc(c == EOF ? last : c, file) : EOF; }
    int xsgetn(char *to, int count) { return file && count > 0 ? fread(to, 1, count, file) : 0; }
    int overflow(int c) { return file && c != EOF ? fputc(c, file) : EOF; }
    int xsputn(const char *from, int count) { return file && count > 0 ? fwrite(from, 1, count, file) : 0; }
    int sync() { return file ? fflush(file) : 0; }

protected:
    FILE *file; // is null while it is closed
    int last;   // is the character that was taken last
};
