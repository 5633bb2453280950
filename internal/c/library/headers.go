package library

import (
	"embed"
	"fmt"
	"strings"

	"bgisnake/internal/platform"
)

// headerParts are the types, constants and macros of the built-in compiler's headers.
//
//go:embed headers
var headerParts embed.FS

// A header is made of the prototypes from the table, and of parts that come before and after them.
type header struct{ before, after []string }

var headers = map[string]header{
	"graphics.h": {before: []string{"colors.h", "graphics.h"}},
	"conio.h":    {before: []string{"colors.h", "conio.h"}},
	"bios.h":     {before: []string{"bios.h"}},
	"dos.h":      {before: []string{"registers.h", "date.h", "dos.h"}, after: []string{"dos-macros.h"}},
}

// Header returns graphics.h, conio.h, bios.h or dos.h for the built-in compiler.
// prototypes are those that the header has beside the table's.
func Header(p platform.Platform, name, prototypes string) (text string, ok bool) {
	h, ok := headers[name]
	if !ok {
		return "", false
	}
	var b strings.Builder
	guard := "__" + strings.ToUpper(strings.ReplaceAll(name, ".", "_"))
	fmt.Fprintf(&b, "#ifndef %s\n#define %[1]s\n", guard)
	if name == "bios.h" && p == platform.TurboCPP3 {
		writeParts(&b, "registers.h")
	}
	writeParts(&b, h.before...)
	b.WriteString("#ifdef __cplusplus\nextern \"C\" {\n#endif\n")
	for _, c := range table {
		isHere := c.header == name || c.secondHeader == name && p == platform.TurboCPP3
		if isHere && c.isInVM(p) {
			b.WriteString(c.declaration(p) + ";\n")
		}
	}
	b.WriteString("#ifdef __cplusplus\n}\n#endif\n")
	b.WriteString(prototypes)
	writeParts(&b, h.after...)
	b.WriteString("#endif\n")
	return b.String(), true
}

func writeParts(b *strings.Builder, names ...string) {
	for _, name := range names {
		part, _ := headerParts.ReadFile("headers/" + name) // it is embedded
		b.Write(part)
	}
}

// declaration returns the call's prototype as Borland's headers have it.
// Its parameters have no names, which a program's macros could change.
func (c *call) declaration(p platform.Platform) string {
	var types []string
	for _, parameter := range c.parameters {
		t := string(parameter.cType)
		if c.takesFarPointers() {
			t = strings.Replace(t, " *", " far *", 1)
		}
		if p == platform.TurboC2 {
			t = strings.TrimPrefix(t, "const ")
		}
		types = append(types, t)
	}
	if len(types) == 0 {
		types = []string{"void"}
	}
	result := string(c.result)
	if c.name == "getdefaultpalette" && p == platform.TurboCPP3 {
		result = strings.Replace(result, " *", " far *", 1)
	}
	return fmt.Sprintf("%s %s(%s)", result, c.name, strings.Join(types, ", "))
}

// Prelude returns what a program for DOS can use without a header.
func Prelude() string {
	var b strings.Builder
	writeParts(&b, "pseudo-registers.h")
	return b.String()
}

// Variables returns the C that defines the variables which the headers declare, and those that calls point to.
func Variables() string {
	var b strings.Builder
	writeParts(&b, "variables.c")
	for _, c := range table {
		if c.result.isPointer() && !c.isLacking {
			fmt.Fprintf(&b, "char %s[%d];\n", c.buffer(), maxPointed)
		}
	}
	return b.String()
}
