/* stdio's files as DOS had them: names in any case, CRLF and Ctrl-Z in text mode,
   and no harm from a file that could not be opened. stdin is the keyboard, and stdout the screen. */

static struct open_file {
    FILE *file;
    int is_text;
} open_files[64];

static struct open_file *find_file(FILE *file)
{
    for (int i = 0; i < sizeof open_files / sizeof *open_files; i++)
        if (open_files[i].file == file)
            return &open_files[i];
    return NULL;
}

static int is_open(FILE *file) { return file && find_file(file); }
static int is_screen(FILE *file) { return file == stdout || file == stderr; }

/* stdin and Turbo C++'s cin each keep the rest of the line that they have read. */
static struct typed {
    char line[130];
    int size, next;
} typed_lines[2];
#define CIN ((FILE *)&typed_lines[1])

static struct typed *typed_for(FILE *file) { return file == stdin ? typed_lines : file == CIN ? typed_lines + 1 : NULL; }

FILE *__bgi_stream(int number) { return number == 0 ? stdin : number == 1 ? stdout : number == 2 ? stderr : CIN; }

typedef char host_path[4096];

LIBRARY FILE *__bgi_fopen(const char *name, const char *mode)
{
    struct open_file *slot = find_file(NULL);
    char host_mode[] = {tolower(mode[0]), 'b', strchr(mode, '+') ? '+' : 0, 0};
    host_path path;
    __bgi_locate(name, host_mode[0] == 'r' && !host_mode[2], path);
    if (!slot)
        return NULL;
    slot->is_text = !strchr(mode, 'b');
    return slot->file = fopen(path, host_mode);
}

LIBRARY int __bgi_fclose(FILE *file)
{
    if (!is_open(file))
        return EOF;
    find_file(file)->file = NULL;
    return fclose(file);
}

LIBRARY int __bgi_fcloseall(void)
{
    int closed = 0;
    for (int i = 0; i < sizeof open_files / sizeof *open_files; i++)
        closed += __bgi_fclose(open_files[i].file) == 0;
    return closed;
}

LIBRARY int __bgi_remove(const char *name)
{
    host_path path;
    __bgi_locate(name, 0, path);
    return remove(path);
}

LIBRARY int __bgi_rename(const char *from, const char *to)
{
    host_path from_path, to_path;
    __bgi_locate(from, 0, from_path);
    __bgi_locate(to, 0, to_path);
    return rename(from_path, to_path);
}

static int read_char(FILE *file)
{
    struct typed *typed = typed_for(file);
    int c;
    if (typed) {
        if (typed->next == typed->size)
            typed->size = __bgi_read_line(typed->line), typed->next = 0;
        return (unsigned char)typed->line[typed->next++];
    }
    if (!is_open(file))
        return EOF;
    do
        c = fgetc(file);
    while (c == '\r' && find_file(file)->is_text);
    if (c == 0x1a && find_file(file)->is_text)
        return fseek(file, 0, SEEK_END), fgetc(file);
    return c;
}

static size_t write_bytes(FILE *file, const char *bytes, size_t size)
{
    if (is_screen(file))
        return __bgi_print(bytes, size), size;
    if (!is_open(file))
        return 0;
    for (size_t i = 0; i < size; i++)
        if ((bytes[i] == '\n' && find_file(file)->is_text && fputc('\r', file) == EOF) || fputc(bytes[i], file) == EOF)
            return i;
    return size;
}

LIBRARY int __bgi_ungetc(int c, FILE *file)
{
    struct typed *typed = typed_for(file);
    if (typed && typed->next > 0 && c != EOF)
        return (unsigned char)(typed->line[--typed->next] = c);
    return is_open(file) ? ungetc(c, file) : EOF;
}

LIBRARY int __bgi_fflush(FILE *file)
{
    if (file == stdin)
        typed_lines->next = typed_lines->size;
    return is_open(file) ? fflush(file) : 0;
}

LIBRARY int flushall(void) { return __bgi_fflush(stdin), fflush(NULL); }

LIBRARY size_t __bgi_fread(void *data, size_t size, size_t count, FILE *file)
{
    size_t done = 0;
    for (int c; done < size * count && (c = read_char(file)) != EOF;)
        ((char *)data)[done++] = c;
    return size ? done / size : 0;
}

LIBRARY size_t __bgi_fwrite(const void *data, size_t size, size_t count, FILE *file)
{
    return size ? write_bytes(file, data, size * count) / size : 0;
}

LIBRARY int __bgi_getw(FILE *file)
{
    int16_t value;
    return __bgi_fread(&value, sizeof value, 1, file) ? value : EOF;
}

LIBRARY int __bgi_putw(int value, FILE *file) { return __bgi_fwrite(&(int16_t){value}, 2, 1, file) ? value : EOF; }
LIBRARY int __bgi_fseek(FILE *file, long offset, int whence) { return is_open(file) ? fseek(file, offset, whence) : -1; }
LIBRARY long __bgi_ftell(FILE *file) { return is_open(file) ? ftell(file) : 0; }
LIBRARY int __bgi_feof(FILE *file) { return is_open(file) ? feof(file) : file != stdin; }
LIBRARY int __bgi_ferror(FILE *file) { return is_open(file) && ferror(file); }

LIBRARY void __bgi_clearerr(FILE *file)
{
    if (is_open(file))
        clearerr(file);
    else if (!file)
        __bgi_null_area[0] = 1; /* Turbo C wrote the flags of a file that was not there */
}

LIBRARY void __bgi_rewind(FILE *file)
{
    __bgi_fflush(file);
    __bgi_fseek(file, 0, SEEK_SET);
    __bgi_clearerr(file);
}
