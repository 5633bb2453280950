/* An idle loop answers each tick from its top, wherever it was found to be idle. */
#include <stdio.h>
#include <dos.h>

volatile int first, second, third;
void interrupt raise_all(void) { first = second = third = 1; }

int take(volatile int *flag)
{
    if (!*flag)
        return 0;
    *flag = 0;
    return 1;
}

main()
{
    void interrupt (*before)() = getvect(0x1c);
    int rounds = 0, i, work;
    setvect(0x1c, raise_all);
    while (rounds < 12) {
        if (take(&first))
            putchar('a');
        if (take(&second))
            putchar('b');
        if (take(&third)) {
            putchar('c');
            for (i = work = 0; i < 37 * rounds; i++)
                work += i;
            rounds++;
        }
    }
    setvect(0x1c, before);
}
