/* The ways to print: stdio's, whose stdout and stderr are the screen, and conio's, which has colours and windows. */

LIBRARY int directvideo = 1, _wscroll = 1;

#define CONIO ((FILE *)&directvideo) /* stands for conio's screen where a file is asked for */

static int is_screen(FILE *file) { return file == stdout || file == stderr || file == CONIO; }

/* print_bytes returns how many it has written. */
static size_t print_bytes(FILE *file, const char *bytes, size_t size)
{
    if (!is_screen(file))
        return fwrite(bytes, 1, size, file);
    for (size_t done = 0; done < size; done += MAX_DATA) {
        if (file == CONIO)
            __bgi_cprint(bytes + done, data_size(size - done), directvideo, _wscroll);
        else
            __bgi_print(bytes + done, data_size(size - done));
    }
    return size;
}

static int print_text(FILE *file, const char *text)
{
    return print_bytes(file, text, strlen(text)) == strlen(text) ? 0 : EOF;
}

static int print_char(FILE *file, char c) { return print_bytes(file, &c, 1) ? (unsigned char)c : EOF; }

static int print_formatted(FILE *file, const char *format, va_list args)
{
    static char text[MAX_DATA + 1];
    if (!is_screen(file))
        return vfprintf(file, format, args);
    return print_bytes(file, text, data_size(vsnprintf(text, sizeof text, format, args)));
}

/* WITH_ARGUMENTS is the body of a variadic function that hands its format and the rest to another. */
#define WITH_ARGUMENTS(function, file)         \
    va_list args;                              \
    ENTER;                                     \
    va_start(args, format);                    \
    int result = function(file, format, args); \
    va_end(args);                              \
    return result

LIBRARY int __bgi_printf(const char *format, ...) { WITH_ARGUMENTS(print_formatted, stdout); }
LIBRARY int __bgi_fprintf(FILE *file, const char *format, ...) { WITH_ARGUMENTS(print_formatted, file); }
LIBRARY int __bgi_vprintf(const char *format, va_list args) { return print_formatted(stdout, format, args); }
LIBRARY int __bgi_vfprintf(FILE *file, const char *format, va_list args) { return print_formatted(file, format, args); }
LIBRARY int __bgi_fputs(const char *text, FILE *file) { return print_text(file, text); }
LIBRARY int __bgi_fputc(int c, FILE *file) { return print_char(file, c); }
LIBRARY int __bgi_putc(int c, FILE *file) { return print_char(file, c); }
LIBRARY int __bgi_putchar(int c) { return print_char(stdout, c); }

LIBRARY int __bgi_puts(const char *text)
{
    print_text(stdout, text);
    return print_char(stdout, '\n');
}

LIBRARY size_t __bgi_fwrite(const void *data, size_t size, size_t count, FILE *file)
{
    return size ? print_bytes(file, data, size * count) / size : 0;
}

LIBRARY void __bgi_perror(const char *text)
{
    const char *reason = strerror(errno);
    if (text && *text)
        __bgi_printf("%s: ", text);
    __bgi_printf("%s\n", reason);
}

LIBRARY int cprintf(const char *format, ...) { WITH_ARGUMENTS(print_formatted, CONIO); }
LIBRARY int cputs(const char *text) { ENTER; return print_text(CONIO, text); }
LIBRARY int putch(int c) { ENTER; return print_char(CONIO, c); }
