// Turbo C++'s spellings. _chain_intr does not come back.
#include <stdio.h>
#include <stdlib.h>
#include <dos.h>
#include <time.h>

volatile int before, after;
void interrupt (*bios_timer)(...);

void interrupt on_timer(...)
{
    if (++before == 9) {
        _dos_setvect(8, bios_timer);
        printf("%d %d %ld", before, after, clock());
        exit(0);
    }
    if (before % 2 == 0)
        _chain_intr(bios_timer);
    else
        outp(0x20, 0x20);
    after++;
}

int main()
{
    bios_timer = _dos_getvect(8);
    _dos_setvect(8, on_timer);
    getchar();
    return 0;
}
