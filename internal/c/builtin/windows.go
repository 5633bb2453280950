package builtin

import (
	"bgisnake/internal/c/cc"
	"bgisnake/internal/c/libc"
	"bgisnake/internal/c/library"
	"bgisnake/internal/platform"
)

// windowsLibrary returns the C library of a console program, with windows.h.
func windowsLibrary() cc.Library {
	return cc.Library{
		Header: func(name string) (string, bool) {
			if text, ok := library.WindowsHeader(name); ok {
				return text, true
			}
			return libc.WindowsHeader(name, library.WindowsPrototypes(name))
		},
		Source: libc.Source,
		Has:    func(name string) bool { return library.Has(platform.WindowsConsole, name) || libc.WindowsHas(name) },
	}
}
