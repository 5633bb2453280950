/* Reading typed lines. type_keys puts keys into the keyboard's buffer. */
#include <stdio.h>
#include <io.h>

void type_keys(char *);
int cscanf(const char *, ...), getch(void);
char *cgets(char *);
char line[40];

int main(void)
{
    int n, m;
    type_keys("12 34 x\r");
    printf("%d ", scanf("%d", &n));
    printf("%d %d %x %d\n", n, stdin->level, stdin->flags, stdin->bsize);
    scanf("%d", &n);
    printf("%d [%s]\n", n, gets(line));
    type_keys("ab\rcd\ref\r");
    printf("%c", getchar());
    fflush(stdin);
    printf("%c", fgetchar());
    flushall();
    printf("%s", fgets(line, 40, stdin));
    type_keys("gh\rij\r");
    printf("%c", getchar());
    rewind(stdin);
    printf("%s\n", gets(line));
    type_keys("klm\r");
    printf("%d ", read(0, line, 2));
    printf("%d ", read(0, line + 2, 30));
    printf("%.4s", line);
    type_keys("con\r");
    printf("%s", fgets(line, 40, fopen("CON", "r")));
    type_keys("a\032b\r");
    printf("%d ", getchar());
    printf("%d ", getchar());
    printf("%d\n", feof(stdin));
    type_keys("5 6\r");
    printf("%d ", cscanf("%d%d", &n, &m));
    printf("%d %d %d\n", n, m, getch());
#if __TURBOC__ >= 0x400 /* Turbo C 2.0's cgets does not take keys that are typed ahead */
    type_keys("abx\bcdefg\r");
    line[0] = 5;
    printf("%s ", cgets(line));
    printf("%d\n", line[1]);
#endif
    return 0;
}
