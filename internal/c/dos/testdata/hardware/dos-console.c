/* DOS's services of the console: with an echo, after a flush, and a line at a time. */
#include <stdio.h>
#include <dos.h>

void read_line(int service, int size)
{
    char buffer[20] = {0};
    buffer[0] = size;
    bdosptr(service, buffer, 0x0a);
    printf("\n%d: %d %d %d %d\n", buffer[1], buffer[2], buffer[3], buffer[4], buffer[5]);
}

main()
{
    printf("[%x]", bdos(0x01, 0, 0));
    printf("[%x]", bdos(0x0c, 0, 0x01));
    printf("[%x]", bdos(0x0c, 0, 0x08));
    printf("[%x]", bdos(0x08, 0, 0));
    printf("[%x]", bdos(0x0c, 0xff, 0x06));
    printf("[%x]", bdos(0x0c, '*', 0x06));
    printf("[%x]\n", bdos(0x0c, 0, 0x33));
    read_line(0x0a, 0);
    read_line(0x0a, 3);
    read_line(0x0c, 10);
}
