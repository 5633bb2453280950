package cxx

import (
	"embed"
	"path"
	"strings"

	"bgisnake/internal/platform"
)

//go:embed all:include
var include embed.FS

const sourceExtension = ".cpp"

// Header returns a C++ header of a platform. Its name is in lower case: "iostream.h", "deque".
func Header(p platform.Platform, name string) (text string, ok bool) {
	if path.Ext(name) == sourceExtension {
		return "", false
	}
	return read(p, name)
}

// Source returns the C++ source that must be linked with a program which includes a header, or "".
func Source(p platform.Platform, header string) string {
	text, _ := read(p, header+sourceExtension)
	return text
}

func read(p platform.Platform, name string) (text string, ok bool) {
	var paths []string
	switch p {
	case platform.TurboCPP3:
		paths = []string{"turbo/" + shortName(name), "both/" + name}
	case platform.WindowsConsole:
		paths = []string{"windows/" + name, "both/" + name}
	}
	for _, path := range paths {
		if data, err := include.ReadFile("include/" + path); err == nil {
			return string(data), true
		}
	}
	return "", false
}

// shortName keeps the 8 letters that count in DOS, so that strstream.h is strstrea.h.
func shortName(name string) string {
	const mostLetters = 8
	stem, extension, _ := strings.Cut(name, ".")
	return stem[:min(len(stem), mostLetters)] + "." + extension
}
