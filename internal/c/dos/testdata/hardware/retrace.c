/* Each way to wait for the retrace takes one frame. */
#include <stdio.h>
#include <dos.h>
#include <time.h>

main()
{
    int frame;
    for (frame = 0; frame < 70; frame++) {
        while (inportb(0x3da) & 8) {}
        while (!(inportb(0x3da) & 8)) {}
    }
    printf("%ld ", clock());
    for (frame = 0; frame < 70; frame++) {
        while (!(inportb(0x3da) & 8)) {}
        while (inportb(0x3da) & 8) {}
    }
    printf("%ld ", clock());
    while (inportb(0x3da) & 1) {}
    while (!(inportb(0x3da) & 1)) {}
    printf("%ld", clock());
}
