// Package libc is Borland's C library.
package libc
