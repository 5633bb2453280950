package libc

import (
	"embed"
	"fmt"
	"strings"
)

// include has the types, macros and variables of each header.
//
//go:embed all:include
var include embed.FS

// prototypesMark is where a header's prototypes go, if not at its end.
const prototypesMark = "/* The prototypes stand here. */\n"

// Header returns the text of a header, whose name is in lower case and has forward slashes.
// It has all but graphics.h, conio.h, bios.h and dos.h.
func Header(name string) (text string, ok bool) {
	body, err := include.ReadFile("include/" + name)
	if err != nil {
		return "", false
	}
	return assemble(name, string(body), Prototypes(name)), true
}

// assemble makes a header of its parts.
func assemble(name, body, prototypes string) string {
	// The prototypes need the types, and must not meet the macros that have the names of calls.
	text := strings.Replace(body, prototypesMark, prototypes, 1)
	if !strings.Contains(body, prototypesMark) {
		text += prototypes
	}
	if name == "assert.h" {
		return text // NDEBUG may change between two uses
	}
	guard := "__" + strings.ToUpper(strings.NewReplacer(".", "_", "/", "_").Replace(name))
	return fmt.Sprintf("#ifndef %s\n#define %[1]s\n%s#endif\n", guard, text)
}

// Prototypes returns the declarations of the table's calls in a header, such as "conio.h".
// Those of dos.h need its struct find_t to be declared before them.
func Prototypes(header string) string {
	name := strings.TrimSuffix(header, ".h")
	var both, later strings.Builder
	for _, s := range table() {
		for _, c := range s.calls {
			for in := range strings.FieldsSeq(c.headers) {
				switch {
				case in == name:
					both.WriteString(c.signature + ";\n")
				case strings.TrimSuffix(in, "+") == name:
					later.WriteString(c.signature + ";\n")
				}
			}
		}
	}
	if both.Len()+later.Len() == 0 {
		return ""
	}
	return "#ifdef __cplusplus\nextern \"C\" {\n#endif\n" + both.String() +
		"#if __TURBOC__ >= 0x400\n" + later.String() + "#endif\n" +
		"#ifdef __cplusplus\n}\n#endif\n"
}
