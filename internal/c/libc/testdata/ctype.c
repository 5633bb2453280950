/* The classes of characters, by macro and, in Turbo C++ 3.0, by function. */
#include <stdio.h>
#include <ctype.h>

int samples[] = {-1, 0, 9, ' ', '!', '5', 'A', 'G', 'a', 'z', 127, 200};

int main(void)
{
    int i, c;
    for (i = 0; i < 257; i++)
        printf("%x%c", _ctype[i], i % 32 ? ' ' : '\n');
    for (i = 0; i < 12; i++) {
        c = samples[i];
        printf("%d: %d %d %d %d %d %d", c, isalnum(c), isalpha(c), isascii(c), iscntrl(c), isdigit(c), isgraph(c));
        printf(" %d %d %d %d %d %d /", islower(c), isprint(c), ispunct(c), isspace(c), isupper(c), isxdigit(c));
#if __TURBOC__ >= 0x400
        printf(" %d %d %d %d %d %d", (isalnum)(c), (isalpha)(c), (isascii)(c), (iscntrl)(c), (isdigit)(c), (isgraph)(c));
        printf(" %d %d %d %d %d %d", (islower)(c), (isprint)(c), (ispunct)(c), (isspace)(c), (isupper)(c), (isxdigit)(c));
#endif
        printf(" / %d %d\n", toupper(c), tolower(c));
    }
    printf("%d %d %d %d\n", toupper(0x1e61), tolower(0x1e41), toupper(-23), toupper(0x4800));
    printf("%c%c%c\n", _toupper('q'), _tolower('Q'), toascii(0xc1));
    return 0;
}
