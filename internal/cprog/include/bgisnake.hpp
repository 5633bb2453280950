// For programs that use the C++ standard library: cout prints on our console.

extern "C" {
void __bgi_print(const char *text, int size);
void __bgi_at_line(int line);
int rand(void);
void srand(unsigned seed);
int system(const char *command);
int getchar(void);
int putchar(int c);
int puts(const char *text);
int fprintf(FILE *file, const char *format, ...);
int fgetc(FILE *file);
int fputc(int c, FILE *file);
int fputs(const char *text, FILE *file);
char *fgets(char *line, int size, FILE *file);
time_t time(time_t *now);
}

namespace std {
using ::getchar;
using ::printf;
using ::putchar;
using ::puts;
using ::rand;
using ::srand;
using ::system;
using ::time;

inline ostream &__bgi_cout(int line)
{
    __bgi_at_line(line);
    return cout;
}
}

static struct __bgi_console : std::streambuf {
    __bgi_console()
    {
        std::cout.rdbuf(this);
        std::cin.rdbuf(this);
    }
    ~__bgi_console() { std::cout.rdbuf(0); }

    std::streamsize xsputn(const char *text, std::streamsize size)
    {
        __bgi_print(text, size);
        return size;
    }
    int overflow(int c) { return putchar(c); }
    int underflow()
    {
        typed = getchar();
        setg(&typed, &typed, &typed + 1);
        return (unsigned char)typed;
    }

    char typed;
} __bgi_the_console;

// These only add line numbers to reports. The first would break "using std::cout".
#ifndef __BGI_USING_COUT
#define cout __bgi_cout(__LINE__)
#endif
#define __bgi_system(command) __bgi_system((__bgi_at_line(__LINE__), command))
