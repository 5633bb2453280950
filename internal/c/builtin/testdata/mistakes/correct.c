/* What only looks like a mistake. targets: tc2 tc3 large windows */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct point { int x, y; };
struct text { int length; char letters[1]; };

void set(int *number) { *number = 5; }

int main(void)
{
    struct point half, copy;
    struct text *text = malloc(sizeof *text + 9);
    unsigned hash = 40000u;
    int grid[2][3], scanned, given, i, *cell, *block = malloc(2 * sizeof(int));
    char word[4];

    half.x = 1;
    copy = half;
    strcpy(text->letters, "longer");
    hash = hash * 31 + 7;
    for (cell = &grid[0][0], i = 0; i < 6; i++)
        *cell++ = i;
    sscanf("3", "%d", &scanned);
    set(&given);
    strcpy(word, "abc");
    block[0] = 1;
    block = realloc(block, 99 * sizeof(int));
    block[98] = block[0];
    free(block);
    block = malloc(sizeof(int));
    *block = 2;
    printf("%d %s %u %d %d %s", copy.x, text->letters, hash & 1, grid[1][2], scanned + given + *block, word);
    return 0;
}
