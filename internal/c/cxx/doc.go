// Package cxx is the C++ library of the built-in compiler: Turbo C++ 3.0's streams, and as much of the standard
// library as console games for Windows use. It is written in C++, on the calls of the C library.
//
// The folder include/turbo has the headers of Turbo C++, include/windows those of Windows, and include/both
// what they share. Beside a header may stand a source of the same name, which has its variables
// and those functions that need names which the header must not declare.
// A function that a header defines, inline or not, is compiled only if it is used.
//
// Turbo C++'s streams differ from Borland's in this:
//
//   - A floating-point number with more than 20 digits is right, where Borland's may be all zeros.
//   - cin goes on working after sync_with_stdio.
//   - The objects have other sizes, and their protected members other names.
//   - There are no macros for a program's own manipulators, such as OMANIP, and no iword or pword.
//
// For Windows, an index out of range or a pop from an empty container ends the run with a message. Wide characters,
// locales, a declaration as a condition, a namespace with no name, dynamic_cast, template<> and new int[4]() need
// the host's compiler.
package cxx
