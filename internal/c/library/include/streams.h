// cout, cerr and clog print on our screen, and cin reads our keyboard.

// It keeps nothing, so that the streams stay in step with stdio.
struct __bgi_console_buffer : std::streambuf {
    std::streamsize xsputn(const char *text, std::streamsize size) override { return fwrite(text, 1, size, stdout); }
    int overflow(int c) override { return c == EOF ? 0 : putchar(c); }
    int underflow() override { return ungetc(getchar(), stdin); }
    int uflow() override { return last = getchar(); }
    int pbackfail(int c) override { return ungetc(c == EOF ? last : c, stdin); }

    int last = EOF;
};

// The buffer is never destroyed, since the destructors of globals may still print.
inline bool __bgi_attach_streams()
{
    std::streambuf *console = new __bgi_console_buffer;
    std::cin.rdbuf(console);
    std::cout.rdbuf(console);
    std::cerr.rdbuf(console);
    std::clog.rdbuf(console);
    return true;
}
static const bool __bgi_streams_are_attached = __bgi_attach_streams();

// This would give the streams their first buffers back.
#define sync_with_stdio(...) sync_with_stdio(true)
