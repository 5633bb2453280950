// Package reference gives tests the recordings of the original programs, and the forum posts where they are at hand.
//
// The recordings in testdata are never edited. Its folders are:
//
//   - board: 17 games of the board listing, built with Turbo C 2.0 in the small model and run in DOSBox 0.74-3.
//     Only bioskey, getch and delay were replaced.
//   - bgi, drawings: 37 small drawing programs and 17 larger ones, built and run in the same way.
//   - programs, c, cpp, pc: programs for streams, files, the text screen, the two languages and the PC, each with
//     its last screen.
//   - rules: calls that the generator of drawings has shrunk a difference to.
//   - console: 8 games of the console listings, built with g++ 12 against a stand-in for windows.h that has
//     Microsoft's rand. Built with mingw, under Wine 8, six give the same frames. three-games has two more, the
//     echo of Enter, and busy-hands was not tried.
//   - verdicts: pairs of programs that must agree, or differ, in either order.
//   - speed: a program for a benchmark.
//
// The tests of a post skip unless BGISNAKE_POSTS names a folder with board-post.txt, console-post.txt, and their
// listings board.c, console.cpp and console-first.cpp.
package reference
