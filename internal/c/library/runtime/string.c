/* Borland's and Microsoft's additions to string.h. */

static char *map_text(char *text, int (*map)(int))
{
    for (char *c = text; *c; c++)
        *c = map((unsigned char)*c);
    return text;
}

LIBRARY char *strupr(char *text) { return map_text(text, toupper); }
LIBRARY char *strlwr(char *text) { return map_text(text, tolower); }

LIBRARY char *strrev(char *text)
{
    size_t length = strlen(text);
    for (size_t i = 0; i < length / 2; i++) {
        char c = text[i];
        text[i] = text[length - 1 - i];
        text[length - 1 - i] = c;
    }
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
LIBRARY int stricmp(const char *a, const char *b) { return compare_folded(a, b, SIZE_MAX); }
LIBRARY int strcmpi(const char *a, const char *b) { return compare_folded(a, b, SIZE_MAX); }
