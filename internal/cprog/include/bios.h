/* Turbo C's bios.h. */
__BGI_C int bioskey(int command);
__BGI_C long biostime(int command, long ticks);
