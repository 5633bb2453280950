/* The vectors that are meant for programs are free. */
#include <stdio.h>
#include <conio.h>
#include <dos.h>

int calls;

void interrupt count(void) { calls++; }

main()
{
    union REGS r;
    int number, taken = 0;
    for (number = 0x60; number < 0x66; number++) {
        taken += getvect(number) != 0;
        setvect(number, count);
        int86(number, &r, &r);
    }
    textmode(C40);
    delay(10);
    printf("%d taken, %d calls", taken, calls);
}
