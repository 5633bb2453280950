// Package library has the calls of the C library that touch the screen, the keyboard, the mouse or the clock.
//
// Each is one entry in a table, with its C signature and a Go function. The prototypes in the headers,
// the C that sends the call down a pipe and the routine for the virtual machine are all made from that entry.
// A [Process] serves the table to a program in the virtual machine, and a [Session] to one at the other end of a pipe.
//
// # Video
//
// textmode has C80, BW80, C40, BW40, and C4350, which Turbo C 2.0 ignores. BGI has 640x200 with 4 pages, 640x350
// with 2 and 640x480 with 1. As in DOS, Turbo C 2.0's setgraphmode keeps the size that initgraph found. A mode that
// the driver lacks, as one left unset, gives the highest and a notice; in DOS initgraph fails. The ports are those
// of the palette (3C0h, 3C1h, 3C6h to 3C9h), the cursor and the start address (3D4h, 3D5h), and the retrace (3DAh),
// a wait for which is a step. Of the ROM only the fonts can be read.
//
// # Services
//
// Any other than these ends the run with its number.
//
//   - 10h: modes 0 to 3, 0Eh, 10h and 12h; pages; the cursor; scrolling; cells, pixels and strings; the palette,
//     the DAC and blinking; fonts, a program's own too; the lines of text mode; the kind of card.
//   - 11h, 12h: DOSBox's equipment list, and 640 KB.
//   - 15h: wait (86h). There is no joystick and no extended memory.
//   - 16h: read, peek, store and the shift flags.
//   - 1Ah: reading and setting the ticks; the time and the date.
//   - 21h: the console (01h, 02h, 06h to 0Ch), the date and the time, vectors, exit, and 0Dh, 19h, 30h, 33h and
//     62h.
//   - 33h: reset, show, hide, state, move, presses, releases, limits, motion, the pointer's shape, sensitivity and
//     the version.
//
// # The timer and the keyboard
//
// The clock counts the program's delays, and a loop that waits on it sleeps. Ticks follow it, so they come during
// delay and sleep. A program that spins, polls or waits in getch gets one after another, each a step. Port 60h has
// make and break codes with no E0h prefix. If the recording has no releases, a key stays down for 100 ms. A handler
// for Ctrl-Break, a failing disk or a division by zero is never called, and none can be left by longjmp. In the
// BIOS's data the ticks, the shift flags, the keyboard's buffer and the cursor can be read and written.
//
// In DOSBox a program gets the same ticks and scan codes at the same steps. That cannot hold for one that draws or
// counts while it waits for an interrupt, watches the ticks in memory as it polls, finds new keys in the BIOS's
// data, or polls or delays between picking a register of the card and using it.
//
// # The Windows console
//
// The buffer starts at 120x9001 and the window at 80x25. SetConsoleCursorPosition outside the buffer fails; inside
// it, the picture grows to show the cursor. GetAsyncKeyState is as of the last Sleep. The calls of mmsystem.h
// succeed and play nothing. Second screen buffers, input events, threads and desktop windows are declared, so that
// a program which needs one is told the call's name. A character that GB2312 lacks is a hollow box.
package library
