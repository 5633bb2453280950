/* The ways to read. stdin is the keyboard, which hands over a line at a time and never ends. */

static struct {
    char line[130];
    int size, next;
    int taken; /* in the whole run, for scanf's %n */
} typed;

static int peek_typed(void)
{
    if (typed.next == typed.size) {
        typed.size = __bgi_read_line(typed.line);
        typed.line[typed.size] = 0;
        typed.next = 0;
    }
    return (unsigned char)typed.line[typed.next];
}

static void skip_typed(int count)
{
    typed.next += count;
    typed.taken += count;
}

static int read_typed(void)
{
    int c = peek_typed();
    skip_typed(1);
    return c;
}

LIBRARY int __bgi_getchar(void) { return read_typed(); }
LIBRARY int __bgi_fgetc(FILE *file) { return file == stdin ? read_typed() : fgetc(file); }
LIBRARY int __bgi_getc(FILE *file) { return __bgi_fgetc(file); }

LIBRARY int __bgi_ungetc(int c, FILE *file)
{
    if (file != stdin)
        return ungetc(c, file);
    if (typed.next == 0 || c == EOF)
        return EOF;
    skip_typed(-1);
    typed.line[typed.next] = c;
    return (unsigned char)c;
}

/* As with Borland and Microsoft, flushing stdin drops the rest of the line. */
LIBRARY int __bgi_fflush(FILE *file)
{
    if (file != stdin)
        return fflush(file);
    typed.next = typed.size;
    return 0;
}

LIBRARY int flushall(void)
{
    __bgi_fflush(stdin);
    return fflush(NULL);
}

LIBRARY size_t __bgi_fread(void *data, size_t size, size_t count, FILE *file)
{
    if (file != stdin)
        return fread(data, size, count, file);
    for (size_t i = 0; i < size * count; i++)
        ((char *)data)[i] = read_typed();
    return size ? count : 0;
}

LIBRARY char *__bgi_fgets(char *line, int size, FILE *file)
{
    int length = 0;
    if (file != stdin)
        return fgets(line, size, file);
    while (length < size - 1 && (length == 0 || line[length - 1] != '\n'))
        line[length++] = read_typed();
    line[length] = 0;
    return line;
}

LIBRARY char *__bgi_gets(char *line)
{
    int length = 0;
    while (peek_typed() != '\n')
        line[length++] = read_typed();
    line[length] = 0;
    skip_typed(1);
    return line;
}

LIBRARY char *cgets(char *buffer)
{
    char line[sizeof typed.line];
    snprintf(buffer + 2, (unsigned char)buffer[0], "%s", __bgi_gets(line));
    buffer[1] = strlen(buffer + 2);
    return buffer + 2;
}

LIBRARY int getche(void)
{
    int c = remote_getch();
    return c ? print_char(CONIO, c) : c;
}

/* directive_length returns how much of scanf's format is its first conversion, or else its first character. */
static int directive_length(const char *format)
{
    if (*format != '%')
        return 1;
    const char *last = format + 1 + strspn(format + 1, "*0123456789hljztL");
    if (*last == '[' && last[1] && last[2])
        last = strchr(last + (last[1] == '^' ? 3 : 2), ']');
    return last && *last ? last + 1 - format : strlen(format);
}

/* The host's sscanf does each directive, on what is left of the line. */
static int scan_formatted(FILE *file, const char *format, va_list args)
{
    int assigned = 0, start = typed.taken;
    if (file != stdin)
        return vfscanf(file, format, args);
    for (int length; *format; format += length) {
        length = directive_length(format);
        char conversion = *format == '%' ? format[length - 1] : 0;
        int assigns = conversion && conversion != '%' && format[1] != '*';
        if (conversion == 'n') {
            if (assigns)
                *va_arg(args, int *) = typed.taken - start;
            continue;
        }
        int is_space = isspace((unsigned char)*format);
        int skips_space = is_space || !strchr("c]", conversion);
        while (skips_space && isspace(peek_typed()))
            skip_typed(1);
        if (is_space)
            continue;

        char directive[length + sizeof "%n"];
        int used = -1;
        sprintf(directive, "%.*s%%n", length, format);
        peek_typed();
        if (assigns)
            sscanf(typed.line + typed.next, directive, va_arg(args, void *), &used);
        else
            sscanf(typed.line + typed.next, directive, &used);
        if (used < 0)
            break;
        skip_typed(used);
        assigned += assigns;
    }
    return assigned;
}

LIBRARY int __bgi_scanf(const char *format, ...) { WITH_ARGUMENTS(scan_formatted, stdin); }
LIBRARY int __bgi_fscanf(FILE *file, const char *format, ...) { WITH_ARGUMENTS(scan_formatted, file); }
LIBRARY int __bgi_vscanf(const char *format, va_list args) { return scan_formatted(stdin, format, args); }
LIBRARY int __bgi_vfscanf(FILE *file, const char *format, va_list args) { return scan_formatted(file, format, args); }
LIBRARY int cscanf(const char *format, ...) { WITH_ARGUMENTS(scan_formatted, stdin); }
