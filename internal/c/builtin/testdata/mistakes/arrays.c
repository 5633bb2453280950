/* targets: tc2 tc3 large windows */
#include <stdio.h>

int grid[3][4], after[9];
struct { char name[4]; int score; } player;

void fill(int *cells, int count)
{
    while (count-- > 0)
        *cells++ = 1; /* warning: a write at index 3 past the end of 'cells' lands in ... */
}

int main(void)
{
    int guard[4], cells[3], other[4], i;
    guard[0] = other[0] = 0;
    for (i = 0; i <= 4; i++)
        player.name[i] = 'a'; /* warning: a write at index 4 past the end of 'player.name' lands in 'player.score' */
    i = 3;
    grid[i][0] = 1; /* warning: a write at index 3 past the end of 'grid' lands in ... */
    fill(cells, 4);
    printf("%d", guard[0] + other[0]);
    return 0;
}
