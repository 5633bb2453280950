/* targets: tc2 tc3 large windows */
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int *cells = calloc(20, sizeof(int)), *kept = malloc(9);
    free(cells);
    printf("%d", cells[9]); /* warning: a read uses memory after free (line 8) */
    cells[10] = 1; /* warning: a write uses memory after free (line 8) */
    free(kept);
    return 0;
}
