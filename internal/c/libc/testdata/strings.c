/* string.h and mem.h, in both models. */
#include <stdio.h>
#include <string.h>
#include <mem.h>

char b[40];
char *fresh(void) { memset(b, '.', 39); memcpy(b, "abcdefghij", 11); return b; }
int at(void *p) { return p ? (int)((char *)p - b) : -1; }
void show(char *name, int result)
{
    int i;
    printf("%s %d ", name, result);
    for (i = 0; i < 24; i++)
        putchar(b[i] ? b[i] : '0');
    putchar('\n');
}
char *pairs[][2] = {{"a", "d"}, {"abc", "ab"}, {"", "z"}, {"Ab", "aB"}, {"\351", "a"}, {"a", "\351"}, {"_", "a"}, {"x", "x"}};

int main(void)
{
    int i, j;
    char *p;
    for (i = 0; i < 8; i++) {
        char *s = pairs[i][0], *t = pairs[i][1];
        printf("%d %d %d %d %d ", strcmp(s, t), strncmp(s, t, 2), strncmp(s, t, 0), stricmp(s, t), strnicmp(s, t, 1));
        printf("%d %d %d\n", memcmp(s, t, 1), memicmp(s, t, 1), strcmpi(s, t));
    }
    for (i = 0; i < 2; i++)
        for (j = 1; j < 4; j++) {
            fresh(); show("memcpy up", at(memcpy(b + i + j, b + i, 7)));
            fresh(); show("strcpy up", at(strcpy(b + i + j, b + i)));
            fresh(); show("strncpy up", at(strncpy(b + i + j, b + i, 12)));
            fresh(); show("stpcpy up", at(stpcpy(b + i + j, b + i)));
            fresh(); movedata((long)(char far *)b >> 16, (unsigned)b + i, (long)(char far *)b >> 16, (unsigned)b + i + j, 7);
            show("movedata up", 0);
        }
    fresh(); show("strcpy down", at(strcpy(b, b + 3)));
    fresh(); show("memmove", at(memmove(b + 1, b, 7)));
    fresh(); movmem(b, b + 2, 5); show("movmem", 0);
    fresh(); setmem(b + 2, 3, 'x'); show("setmem", 0);
    fresh(); show("strcat self", at(strcat(b, b)));
    fresh(); show("strncat", at(strncat(b, "12345", 3)));
    fresh(); show("strncat", at(strncat(b, "12", 8)));
    fresh(); show("strncpy", at(strncpy(b, "12345", 3)));
    fresh(); show("strncpy", at(strncpy(b, "12", 6)));
    fresh(); show("memccpy", at(memccpy(b, "12345", '3', 5)));
    fresh(); show("memccpy", at(memccpy(b, "12345", 'x', 4)));
    fresh(); show("strrev", at(strrev(b)));
    fresh(); show("strupr", at(strupr(b)));
    show("strlwr", at(strlwr(b + 4)));
    fresh(); show("strset", at(strset(b + 7, '*')));
    fresh(); show("strnset", at(strnset(b, '*', 3)));
    fresh(); show("strnset", at(strnset(b, '*', 30)));
    strcpy(b, "one, two,,three ");
    printf("%d %d %d %d ", at(strchr(b, 'e')), at(strchr(b, 0)), at(strchr(b, 'z')), at(strchr(b, 256 + 'n')));
    printf("%d %d %d ", at(strrchr(b, 'e')), at(strrchr(b, 0)), at(strrchr(b, 'z')));
    printf("%d %d %d %d ", at(strstr(b, "tw")), at(strstr(b, "")), at(strstr(b, "x")), at(strstr(b + 16, "")));
    printf("%d %d ", at(strpbrk(b, "t,")), at(strpbrk(b, "")));
    printf("%d %d %d ", at(memchr(b, 't', 9)), at(memchr(b, 't', 5)), at(memchr(b, 'o', 0)));
    printf("%u %u %u %u\n", strspn(b, "eno"), strcspn(b, "w"), strcspn(b, "z"), strlen(b));
    for (p = strtok(b, ", "); p; p = strtok(NULL, ", "))
        show("strtok", at(p));
    show("strtok", at(strtok(NULL, ",")));
    puts(strdup("copy"));
    return 0;
}
