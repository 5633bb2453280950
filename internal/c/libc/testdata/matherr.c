/* A program's own matherr, in both models. */
#include <stdio.h>
#include <errno.h>
#include <math.h>
#include <io.h>

int matherr(struct exception *e)
{
    printf("%d %s %g\n", e->type, e->name, e->arg1);
    e->retval = 42;
    return e->type == DOMAIN;
}

int main(void)
{
    setbuf(stdout, NULL);
    dup2(1, 2);
    errno = 0;
    printf("%g ", sqrt(-4));
    printf("%d\n", errno);
    printf("%g ", exp(1000));
    printf("%d\n", errno);
    return 0;
}
