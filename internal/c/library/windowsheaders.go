package library

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"bgisnake/internal/c/token"
	"bgisnake/internal/platform"
)

// windowsHeaders serve both the built-in compiler and the host's.
//
//go:embed include/windows*.h include/mm*.h include/sdkddkver.h include/tchar.h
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

// microsoftConio are the calls that Microsoft's conio.h has.
var microsoftConio = []string{"kbhit", "getch", "getche", "ungetch", "putch"}

// WindowsPrototypes returns the declarations of the table's calls in a header of Windows.
//
// A program may make Borland's calls of conio.h too, but most have a gotoxy of their own. So C,
// which needs none, has no declaration of them, and C++ has them where a program's own names hide them.
func WindowsPrototypes(header string) string {
	var microsofts, borlands strings.Builder
	for _, c := range table {
		switch {
		case c.header != header || !c.isInVM(platform.WindowsConsole):
		case c.isOnlyOnWindows || slices.Contains(microsoftConio, c.name):
			microsofts.WriteString(c.declaration(platform.WindowsConsole) + ";\n")
		case header == "conio.h":
			borlands.WriteString(c.declaration(platform.WindowsConsole) + ";\n")
		}
	}
	if borlands.Len() == 0 {
		return microsofts.String()
	}
	const hidable = "#ifdef __cplusplus\nnamespace %[1]s {\n%[2]s}\nusing namespace %[1]s;\n#endif\n"
	return microsofts.String() + fmt.Sprintf(hidable, token.HidableNamespace, &borlands)
}
