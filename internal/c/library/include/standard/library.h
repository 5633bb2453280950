// For programs that use the C++ standard library: cout prints on our console, and cin reads our keyboard.
#include "../all/streams.h"

extern "C" {
void __bgi_print(const char *text, int size);
int rand(void), system(const char *command);
void srand(unsigned seed);
time_t time(time_t *now);
clock_t clock(void);
char *itoa(int value, char *text, int radix);
}
#define _itoa itoa
#define scanf_s scanf
#define printf_s printf

namespace std {
using ::clearerr; using ::clock; using ::fclose; using ::feof; using ::ferror; using ::fflush; using ::fgetc;
using ::fgets; using ::fopen; using ::fprintf; using ::fputc; using ::fputs; using ::fread; using ::fscanf;
using ::fseek; using ::ftell; using ::fwrite; using ::getchar; using ::gets; using ::perror; using ::printf;
using ::putchar; using ::puts; using ::rand; using ::rewind; using ::scanf; using ::srand; using ::system; using ::time;
using ::ungetc; using ::vfprintf; using ::vprintf;
}

static struct __bgi_console_buffer : std::streambuf {
    __bgi_console_buffer()
    {
        std::cout.rdbuf(this);
        std::cin.rdbuf(this);
    }
    ~__bgi_console_buffer() { std::cout.rdbuf(0); }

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

// This would give cout and cin their first buffers back.
#define sync_with_stdio(sync) sync_with_stdio(true)
