/* Where malloc and its kin put blocks, and what free leaves in them, in both models. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <alloc.h>

char *slot[12];
long linear(char far *p) { return ((unsigned long)p >> 16) * 16 + (unsigned)p; }

int main(void)
{
    int i, n;
    long base, left;
    char *p, *q;
    printf("%d %d\n", malloc(0) == NULL, calloc(0, 4) == NULL);
    base = linear(malloc(1));
    left = coreleft();
    for (i = 0; i < 400; i++) {
        char **s = &slot[rand() % 12];
        n = 1 + rand() % (i % 3 ? 30 : 150);
        if (*s && rand() % 4) {
            free(*s);
            *s = NULL;
            continue;
        }
        *s = *s ? realloc(*s, n) : malloc(n);
        printf("%d:%ld%c", n, linear(*s) - base, i % 8 ? ' ' : '\n');
    }
    for (i = 0; i < 12; i++)
        free(slot[i]);
    printf("\nall back %d\n", left == coreleft());

    p = strdup("0123456789abcdefghij");
    q = strdup("0123456789abcdefghij");
    for (i = -4; i < 0 && sizeof p == 2; i += 4)
        printf("size %u\n", *(unsigned *)(p + i));
    free(p);
    for (i = 0; i < 20; i++)
        putchar(p[i] == q[i] ? p[i] : '?');
    free(q);
    printf(" %s\n", q);
    p = calloc(5, 4);
    printf("%d %d\n", p[19], calloc(300, 300) == NULL);
    strcpy(p, "kept");
    puts(p = realloc(p, 500));
    printf("%d\n", realloc(p, 0) == NULL);
    printf("%d\n", realloc(NULL, 5) == NULL);
    for (n = 0; malloc(20000); n++)
        ;
    printf("%d %d\n", sizeof p == 2 ? n : n > 20 && n < 32, coreleft() < 21000);
    return 0;
}
