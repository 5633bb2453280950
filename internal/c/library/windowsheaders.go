package library

import (
	"embed"
	"slices"
	"strings"

	"bgisnake/internal/platform"
)

// windowsHeaders serve both the built-in compiler and the host's.
//
//go:embed include/windows*.h include/mmsystem.h include/tchar.h
var windowsHeaders embed.FS

// WindowsHeader returns windows.h, or one of the headers that go with it, for the built-in compiler.
func WindowsHeader(name string) (text string, ok bool) {
	if name == "calls-windows.h" {
		prototypes := WindowsPrototypes("windows.h")
		return "#ifdef __cplusplus\nextern \"C\" {\n#endif\n" + prototypes + "#ifdef __cplusplus\n}\n#endif\n", true
	}
	body, err := windowsHeaders.ReadFile("include/" + name)
	return string(body), err == nil
}

// microsoftConio are the calls that Microsoft's conio.h has. A program may make
// Borland's too, but they are not declared, since most have a gotoxy of their own.
var microsoftConio = []string{"kbhit", "getch", "getche", "ungetch", "putch"}

// WindowsPrototypes returns the declarations of the table's calls in a header of Windows.
func WindowsPrototypes(header string) string {
	var b strings.Builder
	for _, c := range table {
		isMicrosofts := c.isOnlyOnWindows || slices.Contains(microsoftConio, c.name)
		if c.header == header && isMicrosofts {
			b.WriteString(c.declaration(platform.WindowsConsole) + ";\n")
		}
	}
	return b.String()
}
