/* targets: tc2 tc3 large windows */
#include <stdio.h>

void leave(void)
{
    long left = 77;
    printf("%ld", left);
}

void find(void)
{
    long found;
    printf("%ld", found); /* warning: 'found' is read, but was never set; it holds ... */
    printf("%ld", found);
}

int main(void)
{
    int i, sum, cells[3];
    leave();
    find();
    for (i = 0; i < 3; i++)
        sum += i; /* warning: 'sum' is read, but was never set; it holds ... */
    cells[0] = cells[2] = 1;
    printf("%d", cells[0] + cells[i - 2]); /* warning: 'cells[1]' is read, but was never set; it holds ... */
    return 0;
}
