/* targets: tc2 tc3 large */
#include <stdio.h>
#include <string.h>

struct node { int value; struct node *next; } *head;
char *name;

int main(void)
{
    printf("%d", head->next != 0); /* warning: a read goes through a null pointer */
    printf("%d", strlen(name) > 99); /* warning: a read by strlen goes through a null pointer */
    return 0;
}
