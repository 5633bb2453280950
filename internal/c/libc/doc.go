// Package libc is Borland's C library for the virtual machine, as Turbo C 2.0 and Turbo C++ 3.0 have it
// in DOSBox. It has all but the calls of graphics.h, conio.h, bios.h and dos.h that need the PC's devices.
//
// One table has each call's headers, C signature and Go function, and the headers' prototypes are made
// from it. Each part of it stands at the top of the file that has those functions. Whatever a program can
// see is in its own memory: a FILE and its buffer, the heap's headers, errno. So a bug does what it did in DOS.
//
// # Files
//
// The disk's folder is drive C:, the only one. There are 20 handles, of which 5 are open at the start.
// Names match in any case and with either slash. A long name stays long on the host, but only its first
// 8.3 characters count; a long name that the program did not make is listed as LONGNA~1.TXT.
// CON is the console; NUL, PRN, AUX, LPTn and COMn take all and give nothing. rename onto a file fails.
// As in DOSBox, attributes and times cannot be set, and locks always succeed. A run ends with a message
// once its files have grown by 256 MiB, where a new file or folder counts as 32 KiB.
// Streams are flushed however a run ends, except by abort and _exit.
//
// # The rest
//
// In the small model the heap ends 512 bytes below the stack; the far heap ends at 640 KiB.
// The environment has PATH, COMSPEC and TZ=UTC0. Only raise sends a signal.
// The exec and spawn calls, ioctl, stime, and another way of rounding in _control87 are refused by name.
//
// # Windows
//
// A console program has the calls that windows.go names, with the same Go functions, and Microsoft's own beside them.
// Its rand, printf and scanf are Microsoft's, and the names of its files are long. The streams, the values
// of errno, qsort's order of equal elements and the last bit of math.h's results are Turbo C++ 3.0's.
//
// # What differs from DOS
//
//   - Blocks of the heap have the real spacing, but other addresses, since the library's variables differ.
//     A stroked font takes none, and any graphics driver as much as that for VGA.
//   - free ignores a block that is free already, and a pointer from outside the heap.
//   - From its fifth byte on, a near null pointer points to another text than Borland's copyright notice.
//   - Reading NUL gives the end of the file, as in MS-DOS, where DOSBox gives zeros for ever.
//   - cgets and getpass take keys that were typed ahead.
package libc
