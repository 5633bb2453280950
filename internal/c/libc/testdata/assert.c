/* A failed assertion runs no atexit function, and raises no signal. */
#include <stdio.h>
#include <stdlib.h>
#include <assert.h>
#include <signal.h>
#include <io.h>

void bye(void) { puts("bye"); }
void caught(int number) { printf("signal %d\n", number); }

int main(void)
{
    int n = 1;
    setbuf(stdout, NULL);
    dup2(1, 2);
    atexit(bye);
    signal(SIGABRT, caught);
    assert(n);
#line 40 "game.c"
    assert(n > 2);
    return 0;
}
