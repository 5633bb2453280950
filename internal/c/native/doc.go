// Package native builds a program of today's C or C++, as it is written, with the host's
// compiler, and runs it as a child process whose calls come down a pipe to a machine.
//
// The program's own headers are put in place, a web page's quotes and spaces become plain ones, and a character in
// a narrow literal becomes the bytes that show it on the screen. It is compiled as C11 or C++14, or else as C2x or
// C++20, with -fpermissive, in at most 30 seconds. void main passes, and with gcc 12 or clang 8 and later an unset
// local is zero.
//
// The libraries are the host's, except for this:
//
//   - The standard streams, but for the wide ones, are on our screen and keyboard.
//   - rand is the platform's. std::random_device is the host's, so a program that uses it never runs the same way
//     twice.
//   - time, clock and sleep are the machine's. On Linux so are usleep, std::chrono and sleep_for, in the main
//     thread.
//   - fopen, remove and rename find names as DOS does, and a text file that they only read may have CRLF.
//   - There are graphics.h, conio.h without getpass, bioskey and biostime, windows.h without the secure calls, and
//     of dos.h the clock, the speaker and int86 for the services that take no pointer.
//   - Borland's common additions, such as itoa, strupr and stricmp, are there unless the program has its own.
//
// Under Landlock a compared program can reach nothing outside its folder, apart from reading /lib, /usr/lib and
// /usr/share. The network and other processes stay in reach.
package native
