/* Printing on the screen and reading lines from the keyboard. */

static int current_line; /* of the cout or system being run, where that is known */

void __bgi_at_line(int line) { current_line = line; }

static void print_as(const char *name, const char *text, int size)
{
    post(name, (struct request){.line = current_line, .size = size < MAX_DATA ? size : MAX_DATA}, text);
}

void __bgi_print(const char *text, int size) { print_as("print", text, size); }

static int print_formatted(const char *name, const char *format, va_list args)
{
    static char text[MAX_DATA + 1];
    int size = vsnprintf(text, sizeof text, format, args);
    if (size > 0)
        print_as(name, text, size);
    return size;
}

#define RETURN_WITH_ARGS(last, call) \
    va_list args;                    \
    int result;                      \
    va_start(args, last);            \
    result = call;                   \
    va_end(args);                    \
    return result

static int is_screen(FILE *file) { return file == stdout || file == stderr; }

FILE *__bgi_stream(int number) { return number == 0 ? stdin : number == 1 ? stdout : stderr; }

LIBRARY int __bgi_printf(const char *format, ...) { RETURN_WITH_ARGS(format, print_formatted("print", format, args)); }
LIBRARY int cprintf(const char *format, ...) { RETURN_WITH_ARGS(format, print_formatted("cprint", format, args)); }

LIBRARY int __bgi_fprintf(FILE *file, const char *format, ...)
{
    RETURN_WITH_ARGS(format, is_screen(file) ? print_formatted("print", format, args) : vfprintf(file, format, args));
}

LIBRARY int __bgi_fputs(const char *text, FILE *file) { return __bgi_fprintf(file, "%s", text); }
LIBRARY int __bgi_fputc(int c, FILE *file) { return __bgi_fprintf(file, "%c", c), c; }
LIBRARY int __bgi_puts(const char *text) { return __bgi_printf("%s\n", text); }
LIBRARY int cputs(const char *text) { return cprintf("%s", text); }
LIBRARY int __bgi_putchar(int c) { return __bgi_printf("%c", c), c; }
LIBRARY int putch(int c) { return cprintf("%c", c), c; }

LIBRARY void clrscr(void) { TELL("cls", 0); }
LIBRARY void gotoxy(int x, int y) { TELL("gotoxy", x, y); }
LIBRARY int wherex(void) { return ASK("where", 0).values[0]; }
LIBRARY int wherey(void) { return ASK("where", 0).values[1]; }
LIBRARY void textcolor(int color) { TELL("textcolor", color); }
LIBRARY void textbackground(int color) { TELL("textbackground", color); }

LIBRARY int getche(void)
{
    int c = take_key("getch", 0);
    return c ? putch(c) : c;
}

LIBRARY int __bgi_system(const char *command)
{
    print_as("system", command, text_size(command));
    return 0;
}

/* DOS hands over nothing before Enter, and lets the line be edited until then. */
static char typed_line[129];
static const char *unread = "";

static void read_line(void)
{
    size_t size = 0;
    int c;
    while ((c = take_key("getch", 0)) != '\r') {
        if (c == 0)
            take_key("getch", 0);
        else if (c == '\b' && size > 0)
            size--, __bgi_printf("\b \b");
        else if (c >= ' ' && size < sizeof typed_line - 2)
            typed_line[size++] = __bgi_putchar(c);
    }
    strcpy(typed_line + size, "\n");
    __bgi_putchar('\n');
    unread = typed_line;
}

LIBRARY int __bgi_getchar(void)
{
#ifdef WINDOWS_CONSOLE
    return take_key("getchar", 0);
#else
    if (!*unread)
        read_line();
    return (unsigned char)*unread++;
#endif
}

LIBRARY int __bgi_fgetc(FILE *file) { return file == stdin ? __bgi_getchar() : fgetc(file); }

LIBRARY char *__bgi_fgets(char *line, int size, FILE *file)
{
    int length = 0;
    if (file != stdin)
        return fgets(line, size, file);
    while (length < size - 1 && (line[length++] = __bgi_getchar()) != '\n')
        ;
    line[length] = 0;
    return line;
}

LIBRARY char *__bgi_gets(char *line)
{
    __bgi_fgets(line, sizeof typed_line, stdin);
    line[strcspn(line, "\n")] = 0;
    return line;
}

/* Each call takes a line of its own. */
LIBRARY int __bgi_scanf(const char *format, ...)
{
    read_line();
    unread = "\n";
    RETURN_WITH_ARGS(format, vsscanf(typed_line, format, args));
}
