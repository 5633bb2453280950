/* The order in which qsort leaves equal elements, and which of them the searches find, in both models. */
#include <stdio.h>
#include <stdlib.h>

struct item { char key, name; } items[64], key;
int calls, tracing;

int compare(const void *a, const void *b)
{
    const struct item *x = a, *y = b;
    calls++;
    if (tracing)
        printf("%c%c ", x->name, y->name);
    return x->key - y->key;
}

int main(void)
{
    int i, round;
    size_t n;
    struct item *found;
    for (round = 0; round < 60; round++) {
        n = round < 24 ? round / 3 : round;
        for (i = 0; i < n; i++) {
            items[i].key = rand() % (2 + round % 7);
            items[i].name = '0' + i;
        }
        calls = 0;
        tracing = n < 8;
        qsort(items, n, sizeof *items, compare);
        printf("| %d ", calls);
        tracing = 0;
        for (i = 0; i < n; i++)
            putchar(items[i].name);
        for (key.key = 0; key.key < 4; key.key++) {
            found = bsearch(&key, items, n, sizeof *items, compare);
            printf(" %d", found ? (int)(found - items) : -1);
        }
        putchar('\n');
    }
    key.key = 2;
    printf("%d ", (int)((struct item *)lfind(&key, items, &n, 2, compare) - items));
    key.key = 20;
    printf("%d ", lfind(&key, items, &n, 2, compare) == NULL);
    found = lsearch(&key, items, &n, 2, compare);
    printf("%d %d %u\n", (int)(found - items), found->key, n);
    return 0;
}
