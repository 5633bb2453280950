/* The ways to print: stdio's, and conio's, which knows of colours and windows. */

LIBRARY int directvideo = 1, _wscroll = 1;

#define CONIO ((FILE *)&directvideo) /* stands for conio's screen where a file is asked for */

static int print_bytes(FILE *file, const char *text, int size)
{
    if (file != CONIO)
        return write_bytes(file, text, size) == size ? size : EOF;
    __bgi_cprint(text, size, directvideo, _wscroll);
    return size;
}

static int print_text(FILE *file, const char *text) { return print_bytes(file, text, text ? strlen(text) : 0); }
static int print_char(FILE *file, char c) { return print_bytes(file, &c, 1) == EOF ? EOF : (unsigned char)c; }

static int print_formatted(FILE *file, const char *format, va_list args)
{
    static char text[MAX_DATA + 1];
    return print_bytes(file, text, data_size(vsnprintf(text, sizeof text, format, args)));
}

#define RETURN_WITH_ARGS(last, call) \
    va_list args;                    \
    int result;                      \
    ENTER;                           \
    va_start(args, last);            \
    result = call;                   \
    va_end(args);                    \
    return result

LIBRARY int __bgi_printf(const char *format, ...) { RETURN_WITH_ARGS(format, print_formatted(stdout, format, args)); }
LIBRARY int cprintf(const char *format, ...) { RETURN_WITH_ARGS(format, print_formatted(CONIO, format, args)); }
LIBRARY int __bgi_fprintf(FILE *file, const char *format, ...) { RETURN_WITH_ARGS(format, print_formatted(file, format, args)); }
LIBRARY int __bgi_vprintf(const char *format, va_list args) { return print_formatted(stdout, format, args); }
LIBRARY int __bgi_vfprintf(FILE *file, const char *format, va_list args) { return print_formatted(file, format, args); }
LIBRARY int __bgi_fputs(const char *text, FILE *file) { return print_text(file, text); }
LIBRARY int __bgi_fputc(int c, FILE *file) { return print_char(file, c); }
LIBRARY int __bgi_puts(const char *text) { return print_text(stdout, text), print_char(stdout, '\n'); }
LIBRARY int __bgi_putchar(int c) { return print_char(stdout, c); }
LIBRARY void __bgi_perror(const char *text) { print_text(stdout, text), print_text(stdout, ": No such file or directory\n"); }
LIBRARY int cputs(const char *text) { return ENTER, print_text(CONIO, text); }
LIBRARY int putch(int c) { return ENTER, print_char(CONIO, c); }

/* cls is a call of its own, since the console game makes one for each move and needs no answer. */
LIBRARY int __bgi_system(const char *command)
{
    ENTER;
    if (command && strcmp(command, "cls") == 0)
        return __bgi_cls(), 0;
    return __bgi_command(command);
}
