//go:build cgo && linux

package window

// // A file that exports to C may define nothing in it, so this stands apart from lost_x11.go.
// static void call(void *function, void *argument) { ((void *(*)(void *))function)(argument); }
import "C"

import "unsafe"

func setIOErrorHandler(setter, handler unsafe.Pointer) {
	if setter != nil {
		C.call(setter, handler)
	}
}
