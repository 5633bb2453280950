package native

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"bgisnake/internal/c/source"
	"bgisnake/internal/platform"
)

// A standard is the flags that choose an edition of C, and one of C++.
type standard struct{ c, cpp []string }

// standards are tried in turn. The older comes first, since the newer takes names such as bool, byte and size.
var standards = []standard{
	// _ISOC11_SOURCE keeps the GNU C library from taking names that neither C nor POSIX has.
	{c: []string{"-std=gnu11", "-fgnu89-inline", "-D_ISOC11_SOURCE"}, cpp: []string{"-std=gnu++14"}},
	{c: []string{"-std=gnu2x"}, cpp: []string{"-std=gnu++2a"}},
}

// commonFlags change the meaning of no valid program. Without optimisation, a compiler does not exploit the others.
var commonFlags = []string{
	"-w", "-O0", "-g1", "-fsigned-char", "-fwrapv", "-fno-strict-aliasing", "-fno-stack-protector",
	"-U_FORTIFY_SOURCE", "-Wno-return-type", "-Wno-return-mismatch",
	`-D__DATE__="` + platform.BuildDate + `"`, `-D__TIME__="` + platform.BuildTime + `"`,
	"-include", "include/bgisnake.h",
}

// cFlags let pass what compilers only used to warn of.
var cFlags = []string{
	"-x", "c", "-fno-common", "-Wno-implicit-function-declaration", "-Wno-implicit-int",
	"-Wno-int-conversion", "-Wno-incompatible-pointer-types",
	// Clang keeps its built-in functions' names even where no header declares them.
	"-fno-builtin-index", "-fno-builtin-round", "-fno-builtin-remainder",
}

var cppFlags = []string{"-x", "c++", "-fpermissive", "-Wno-narrowing"}

var voidMain = regexp.MustCompile(`\bvoid\s+main\s*\(`)

// hasVoidMain looks outside all braces only, since a member function may have that name too.
func hasVoidMain(shape string) bool {
	depth, counted := 0, 0
	for _, match := range voidMain.FindAllStringIndex(shape, -1) {
		between := shape[counted:match[0]]
		depth += strings.Count(between, "{") - strings.Count(between, "}")
		counted = match[0]
		if depth <= 0 {
			return true
		}
	}
	return false
}

// voidMainFlag lets "void main" pass in C++, as Microsoft does. The void goes to a declaration that nothing uses.
const voidMainFlag = "-Dmain(...)=__bgi_unused(); int main(__VA_ARGS__)"

// runtimeFlags are those that the runtime shares with the program.
func (e *Executable) runtimeFlags() []string {
	macro := [...]string{
		platform.TurboC2:        "__BGI_TURBO_C_2",
		platform.TurboCPP3:      "__BGI_TURBO_CPP_3",
		platform.WindowsConsole: "__BGI_WINDOWS",
	}[e.source.Platform]
	return []string{"-D" + macro, "-Iinclude"}
}

func (e *Executable) unitFlags(cc compiler, std standard, language source.Language) []string {
	flags := slices.Concat(e.runtimeFlags(), commonFlags, cc.leniency())
	if e.source.UsesGraphics() && !strings.Contains(e.source.Code, "graphics.h") {
		flags = append(flags, "-include", "include/graphics.h")
	}
	if language == source.C {
		return slices.Concat(flags, cFlags, std.c)
	}
	if language == source.StandardCPP || e.source.Uses("std") { // it may name its headers in quotes
		flags = append(flags, "-D__BGI_STANDARD_CPP")
	}
	if hasVoidMain(e.source.Shape()) {
		flags = append(flags, voidMainFlag)
	}
	return slices.Concat(flags, cppFlags, std.cpp)
}

// nameAndUse matches a name, and what follows it if that is a function's body or the bracket of a call.
var nameAndUse = regexp.MustCompile(`\b([A-Za-z_]\w*)\s*(\([^(){};]*\)\s*\{|\()?`)

// ownNames returns the names that a program defines, or uses for something other than a call.
func ownNames(program *source.Program) []string {
	own := map[string]bool{}
	for _, match := range nameAndUse.FindAllStringSubmatch(program.Shape(), -1) {
		if match[2] != "(" {
			own[match[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(own))
}
