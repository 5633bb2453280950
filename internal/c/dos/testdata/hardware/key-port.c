/* With no handler the port holds the last code, and the BIOS gets the keys too. */
#include <stdio.h>
#include <conio.h>
#include <dos.h>

main()
{
    int step;
    for (step = 0; step < 8; step++) {
        printf("%02x ", inportb(0x60));
        delay(50);
    }
    while (inp(0x60) != 0x39) {}
    while (inp(0x60) < 0x80) {}
    printf("\n%02x, status %02x, joystick %02x\n", inp(0x60), inp(0x64), inp(0x201));
    while (kbhit())
        printf("%d ", getch());
}
