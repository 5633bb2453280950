//go:build cgo && linux

package window

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdlib.h>

int bgisnakeDisplayLost(void *display);
*/
import "C"

import (
	"sync/atomic"
	"syscall"
	"unsafe"
)

// windowThread is the thread that calls SDL.
var windowThread atomic.Int64

// catchDisplayLoss replaces Xlib's answer to a broken connection, which is to exit with status 1.
func catchDisplayLoss() {
	library, function := C.CString("libX11.so.6"), C.CString("XSetIOErrorHandler")
	defer C.free(unsafe.Pointer(library))
	defer C.free(unsafe.Pointer(function))
	windowThread.Store(int64(syscall.Gettid()))
	if xlib := C.dlopen(library, C.RTLD_LAZY|C.RTLD_NOLOAD); xlib != nil {
		setIOErrorHandler(C.dlsym(xlib, function), C.bgisnakeDisplayLost)
	}
}

// bgisnakeDisplayLost must not return, or Xlib exits after all.
//
//export bgisnakeDisplayLost
func bgisnakeDisplayLost(unsafe.Pointer) C.int {
	if int64(syscall.Gettid()) != windowThread.Load() {
		select {} // the window's thread is about to find out too
	}
	panic(displayLost{})
}
