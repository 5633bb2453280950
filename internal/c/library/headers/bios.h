/* The constants and types of bios.h, of which Turbo C 2.0 has none. */
#if __TURBOC__ > 0x0200
#define _KEYBRD_READ 0
#define _KEYBRD_READY 1
#define _KEYBRD_SHIFTSTATUS 2
#define _NKEYBRD_READ 0x10
#define _NKEYBRD_READY 0x11
#define _NKEYBRD_SHIFTSTATUS 0x12

#define _TIME_GETCLOCK 0
#define _TIME_SETCLOCK 1

#define _PRINTER_WRITE 0
#define _PRINTER_INIT 1
#define _PRINTER_STATUS 2

#define _COM_INIT 0
#define _COM_SEND 1
#define _COM_RECEIVE 2
#define _COM_STATUS 3
#define _COM_CHR7 2
#define _COM_CHR8 3
#define _COM_STOP1 0
#define _COM_STOP2 4
#define _COM_NOPARITY 0
#define _COM_ODDPARITY 8
#define _COM_EVENPARITY 24
#define _COM_110 (0 << 5)
#define _COM_150 (1 << 5)
#define _COM_300 (2 << 5)
#define _COM_600 (3 << 5)
#define _COM_1200 (4 << 5)
#define _COM_2400 (5 << 5)
#define _COM_4800 (6 << 5)
#define _COM_9600 (7 << 5)

#define _DISK_RESET 0
#define _DISK_STATUS 1
#define _DISK_READ 2
#define _DISK_WRITE 3
#define _DISK_VERIFY 4
#define _DISK_FORMAT 5
struct diskinfo_t { unsigned drive, head, track, sector, nsectors; void far *buffer; };
#endif
