/* The ways to read text. The host's scanf cannot read from our keyboard or our text
   files, so this gathers each field by itself, and has sscanf convert it. */

LIBRARY int __bgi_fgetc(FILE *file) { return read_char(file); }
LIBRARY int __bgi_getchar(void) { return read_char(stdin); }

static char *read_line(char *line, int size, FILE *file)
{
    int length = 0, c = 0;
    while (length < size - 1 && c != '\n' && (c = read_char(file)) != EOF)
        line[length++] = c;
    if (length == 0)
        return NULL;
    line[length] = 0;
    return line;
}

LIBRARY char *__bgi_fgets(char *line, int size, FILE *file) { return read_line(line, size, file); }

LIBRARY char *__bgi_gets(char *line)
{
    int length = 0;
    for (int c; (c = read_char(stdin)) != '\n';)
        line[length++] = c;
    line[length] = 0;
    return line;
}

LIBRARY char *cgets(char *buffer)
{
    char line[sizeof typed_lines->line];
    snprintf(buffer + 2, (unsigned char)buffer[0], "%s", __bgi_gets(line));
    buffer[1] = strlen(buffer + 2);
    return buffer + 2;
}

LIBRARY int getche(void)
{
    int c = remote_getch();
    return c ? print_char(CONIO, c) : c;
}

LIBRARY char *__bgi_getpass(const char *prompt)
{
    static char password[9];
    int length = 0;
    print_text(stdout, prompt);
    for (int c; (c = remote_getch()) != '\r';)
        if (length < 8)
            password[length++] = c;
    password[length] = 0;
    print_char(stdout, '\n');
    return password;
}

static int peek_char(FILE *file) { return __bgi_ungetc(read_char(file), file); }

static void skip_space(FILE *file)
{
    while (isspace(peek_char(file)))
        read_char(file);
}

/* continues reports whether a character can follow the start of a field. conversion is as in the format, from its letter on. */
static int continues(const char *conversion, const char *field, int length, int c)
{
    char set[300], one[] = {c, 0}, match[2];
    int first = length == 0, hex = strchr("xX", *conversion) || (*conversion == 'i' && strpbrk(field, "xX"));
    switch (*conversion) {
    case 'c':
        return 1;
    case 's':
        return !isspace(c);
    case '[':
        snprintf(set, sizeof set, "%%1%s", conversion);
        return sscanf(one, set, match) == 1;
    case 'e': case 'E': case 'f': case 'g': case 'G':
        if ((c == '.' && !strpbrk(field, ".eE")) || (tolower(c) == 'e' && !first && !strpbrk(field, "eE")))
            return 1;
        first = first || tolower(field[length - 1]) == 'e';
        break;
    case 'i': case 'x': case 'X':
        if (tolower(c) == 'x' && strcmp(field, "0") == 0)
            return 1;
    }
    return (first && (c == '-' || c == '+')) || (hex ? isxdigit(c) : isdigit(c));
}

static int scan_formatted(FILE *file, const char *format, va_list args)
{
    int assigned = 0;
    while (*format) {
        static char field[4096];
        char conversion[260], whole[280];
        const char *size;
        int skip, width, length = 0, c = 0, span;
        if (isspace((unsigned char)*format)) {
            format++, skip_space(file);
            continue;
        }
        if (*format != '%' || *++format == '%') {
            if (peek_char(file) != (unsigned char)*format++)
                return assigned;
            read_char(file);
            continue;
        }
        format += skip = *format == '*';
        width = strtol(format, (char **)&size, 10);
        format = size + strspn(size, "hlL");
        span = *format != '[' ? *format != 0 : strchr(format + 2, ']') ? strchr(format + 2, ']') - format + 1 : 0;
        if (span == 0)
            break;
        snprintf(conversion, sizeof conversion, "%.*s", span, format);
        if (width <= 0 || width >= sizeof field)
            width = *format == 'c' ? 1 : sizeof field - 1;
        if (*format != 'c' && *format != '[')
            skip_space(file);
        for (field[0] = 0; length < width && (c = peek_char(file)) != EOF && continues(conversion, field, length, c); field[length] = 0)
            field[length++] = read_char(file);
        if (length == 0)
            return c == EOF && assigned == 0 ? EOF : assigned;
        snprintf(whole, sizeof whole, "%%%d%.*s", length, (int)(format - size) + span, size);
        format += span;
        if (!skip && sscanf(field, whole, va_arg(args, void *)) != 1)
            return assigned;
        assigned += !skip;
    }
    return assigned;
}

LIBRARY int __bgi_scanf(const char *format, ...) { RETURN_WITH_ARGS(format, scan_formatted(stdin, format, args)); }
LIBRARY int cscanf(const char *format, ...) { RETURN_WITH_ARGS(format, scan_formatted(stdin, format, args)); }
LIBRARY int __bgi_fscanf(FILE *file, const char *format, ...) { RETURN_WITH_ARGS(format, scan_formatted(file, format, args)); }
