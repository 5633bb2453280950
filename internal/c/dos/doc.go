// Package dos builds a program with the user's own Turbo C, and runs it unseen in DOSBox.
//
// A recorder of our own runs beside it there. It passes the program's calls of the keyboard, the clock
// and the speaker to the same [library.Session] that serves native code, and sends what is in video memory.
//
// # What Turbo C gets
//
// It gets the user's text, comments and all, with each line under its own number, in code page 437 or GBK. A
// listing is cut out of its post and repaired, what a web page has added is taken away, and the program's own
// headers are put in place of their #include. As with the other compilers, __DATE__ and __TIME__ are fixed, and
// __FILE__ is part0.src, or part1.src and so on in those headers.
//
// If Turbo C refuses that text, it gets as few of these changes as it needs:
//
//   - no // comments, which Turbo C 2.0 refuses except after an #include or in an unused macro;
//   - straight quotes, plain spaces, and #include in lower case;
//   - its own header, or the one in the source's folder, for one in the author's folder such as "c:\tc\dos.h";
//   - for anything else, such as a GBK character that ends in a backslash, no comments and nothing under #if 0.
//
// # The run
//
// The compiler's copy is drive T: and the program's C:, and nothing else can be mounted. A DOSBox that ends at once
// or fails to mount a drive is named at once, and one that never runs its batch file after 10 seconds.
//
// abort is an ordinary end, as with the built-in compiler: it prints "Abnormal program termination", runs no atexit
// function and flushes no file. A failed assert first prints its condition. Turbo C 2.0 keeps runs of spaces in
// that, where the built-in compiler makes one space of a run.
//
// # Generated drawings
//
// They stay clear of most of the known differences. About one in 400 is one that DOS never finishes, or ends with a
// division error; it is left out, and another takes its place.
package dos
