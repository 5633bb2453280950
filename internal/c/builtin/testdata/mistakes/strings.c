/* targets: tc2 tc3 large windows */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct { char first[6], second[6], third[6], rest[20]; } names;

int main(void)
{
    char *block = malloc(4);
    sprintf(names.first, "Score %d", 9); /* warning: sprintf puts 8 bytes into ...; the rest lands in ...second... */
    strcpy(names.second, "abcdef"); /* warning: strcpy puts 7 bytes into ...; the rest lands in ...third... */
    strcpy(names.third, "abc");
    strcat(names.third, "def"); /* warning: strcat puts 7 bytes into ...; the rest lands in ...rest... */
    strcpy(block, "four"); /* warning: strcpy puts 5 bytes into a block of 4 bytes; the rest lands in ... */
    return 0;
}
