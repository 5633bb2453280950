#include <check.h>

int grid[3][4], *corner = &grid[2][3];
char *names[] = {"one", "three" + 1}, exact[2] = "ab";
#if __TURBOC__ > 0x200
char far beyond[3] = {1, 2, 3};
long huge many[20000];
#endif

int twice(int n) { return 2 * n; }
int (*table[])() = {twice};

main()
{
    int i, j, (*row)[4] = grid;
    char text[8], *to = text, *from = "copy", far *distant = text;
    long huge *first = (long huge *)0x50000000L, huge *last = first;
    void *any = grid;

    for (i = 0; i < 3; i++)
        for (j = 0; j < 4; j++)
            grid[i][j] = 10 * i + j;
    check(*corner == 23 && row[1][2] == 12 && *(*(row + 2) + 1) == 21 && 1[*row] == 1);
    check(corner - grid[0] == 11 && grid[0] - corner == -11 && corner > grid[1] && corner[-4] == 13);
    while (*to++ = *from++)
        ;
    check(to - text == 5 && text[3] == 'y' && distant[1] == 'o' && distant == text);
    check(names[1][0] == 'h' && sizeof exact == 2 && sizeof "a\0b" == 4);
    check(sizeof distant == 4 && sizeof(char near *) == 2);
    last = last + 19999;
    check(last - first == 19999 && last > first && (long)last == 0x6387000cL);
#if __TURBOC__ > 0x200
    first = many, first[19999] = 5;
    check(first[19999] == 5 && first[3615] == 0 && beyond[2] == 3);
#endif
    check(table[0](4) == 8 && (***table)(5) == 10 && table[0] == twice);
    check(*((int *)any)++ == 0 && *(int *)any == 1);
}
