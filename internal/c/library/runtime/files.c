/* Files are the host's. Their names are found as DOS and Windows find them, and in a comparison lead to copies. */

typedef char host_path[4096];

#ifdef _WIN32
static FILE *with_plain_line_ends(FILE *file) { return file; }
#else
/* with_plain_line_ends returns a copy of a file that has LF for CRLF, or the file itself if it needs none. */
static FILE *with_plain_line_ends(FILE *file)
{
    enum { LONGEST_TEXT = 1 << 20 };
    static char text[LONGEST_TEXT + 1];
    size_t size = fread(text, 1, LONGEST_TEXT, file);
    text[size] = 0;
    int is_text = size < LONGEST_TEXT && strlen(text) == size;
    FILE *copy = is_text && strstr(text, "\r\n") ? fmemopen(NULL, size, "w+") : NULL;
    rewind(file);
    if (!copy)
        return file;
    fclose(file);
    for (const char *c = text; *c; c++)
        if (c[0] != '\r' || c[1] != '\n')
            fputc(*c, copy);
    rewind(copy);
    return copy;
}
#endif

LIBRARY FILE *__bgi_fopen(const char *name, const char *mode)
{
    int only_reads = *mode == 'r' && !strchr(mode, '+');
    host_path path;
    __bgi_locate(name, only_reads, path);
    FILE *file = fopen(path, mode);
    return file && only_reads && !strchr(mode, 'b') ? with_plain_line_ends(file) : file;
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

/* confine puts the process under the Landlock rules that it has been handed, if any. It cannot be undone. */
#ifdef __linux__
#include <sys/prctl.h>

static void confine(void)
{
    enum { LANDLOCK_RESTRICT_SELF = 446 }; /* older headers lack the call's number */
    const char *rules = getenv(RULES_VARIABLE);
    if (!rules)
        return;
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || syscall(LANDLOCK_RESTRICT_SELF, atoi(rules), 0) != 0) {
        perror("cannot keep the program to its scratch folder");
        abort();
    }
}
#else
static void confine(void) {}
#endif
