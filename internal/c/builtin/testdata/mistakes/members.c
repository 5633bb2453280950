/* targets: tc2 tc3 large windows */
#include <stdlib.h>
#include <string.h>

struct score { int points; char name[8]; } table[3];

void copy_name(struct score *s) { strcpy(s->name, "ninechars"); } /* warning: strcpy puts 10 bytes into ... */
void end_name(struct score *s, int at) { s->name[at] = 0; } /* warning: a write at index 8 past the end ... */

int main(void)
{
    struct score *longer = malloc(sizeof *longer + 20);
    int at = 12;
    strcpy(longer->name, "there is room for this");
    longer->name[at] = 0;
    copy_name(table);
    end_name(table + 1, 8);
    return 0;
}
