/* Where globals and statics lie. */
#include <stdio.h>

extern int late;
int score;
static char hidden[3];
long a_name_for_which_the_hash_wraps;
char Board[5];
int late;
int score;
char first = 1;
int second = 2;

#define SHOW(v) printf("%s %d\n", #v, (char *)&v - (char *)&score)

int main(void)
{
    static int own;

    SHOW(late);
    SHOW(hidden[0]);
    SHOW(a_name_for_which_the_hash_wraps);
    SHOW(Board[0]);
    SHOW(own);
    printf("%d\n", (char *)&second - &first);
    return 0;
}
