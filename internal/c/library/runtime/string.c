/* Borland's additions to string.h and mem.h. */

static char *map_text(char *text, int (*map)(int))
{
    for (char *c = text; *c; c++)
        *c = map((unsigned char)*c);
    return text;
}

LIBRARY char *strupr(char *text) { return map_text(text, toupper); }
LIBRARY char *strlwr(char *text) { return map_text(text, tolower); }
LIBRARY char *strset(char *text, int c) { return memset(text, c, strlen(text)); }
LIBRARY char *strnset(char *text, int c, size_t size) { return memset(text, c, size < strlen(text) ? size : strlen(text)); }

LIBRARY char *strrev(char *text)
{
    for (char *first = text, *last = text + strlen(text), c; first < --last; first++)
        c = *first, *first = *last, *last = c;
    return text;
}

static int compare_folded(const char *a, const char *b, size_t size)
{
    for (; size > 0; size--, a++, b++) {
        int difference = toupper((unsigned char)*a) - toupper((unsigned char)*b);
        if (difference != 0 || !*a)
            return difference;
    }
    return 0;
}

LIBRARY int strnicmp(const char *a, const char *b, size_t size) { return compare_folded(a, b, size); }
LIBRARY int strncmpi(const char *a, const char *b, size_t size) { return compare_folded(a, b, size); }
LIBRARY int stricmp(const char *a, const char *b) { return compare_folded(a, b, SIZE_MAX); }
LIBRARY int strcmpi(const char *a, const char *b) { return compare_folded(a, b, SIZE_MAX); }
LIBRARY void movmem(const void *from, void *to, unsigned size) { memmove(to, from, size); }
LIBRARY void setmem(void *memory, unsigned size, int value) { memset(memory, value, size); }
