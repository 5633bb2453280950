// Package cc is the built-in compiler for Turbo C 2.0, Turbo C++ 3.0 and the Windows console: C, and classic C++.
//
// Its stages are the packages preprocess, syntax, check, link and codegen, and
// what they make runs on package vm. None of them knows of screens, files or players.
package cc

import (
	"errors"
	"fmt"
	"slices"

	"bgisnake/internal/c/cc/check"
	"bgisnake/internal/c/cc/codegen"
	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/link"
	"bgisnake/internal/c/cc/preprocess"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

// A Unit is a source file, as the bytes that a DOS compiler reads.
type Unit struct {
	Name, Text string
	IsCPP      bool
}

// A Library is what a program can use without defining it.
type Library struct {
	// Header returns the text of a header, whose name is in lower case and has forward slashes.
	Header func(name string) (text string, ok bool)
	// CPPHeader, if not nil, is the same for the headers that only C++ has. The source that
	// comes with one, if it is not "", is linked with each program that includes that header.
	CPPHeader func(name string) (text, source string, ok bool)
	// Prelude stands before each of the program's own units.
	Prelude string
	// Source is C with the library's variables. It is linked last, and the program's own definitions win.
	Source string
	// Has reports whether there is a [vm.Routine] of a name.
	Has func(name string) bool
}

// Options say what a program is compiled for.
type Options struct {
	Platform platform.Platform
	Library  Library
	// Large asks for the large memory model, which otherwise only a program gets that does not fit the small one.
	Large bool
}

// A Result is a compiled program.
type Result struct {
	*vm.Program
	Extensions []token.Extension
}

// A LinkError is a program whose parts each compile, and do not fit together.
type LinkError = link.Error

// Compile compiles and links a program. Its error is a [token.ErrorList] or a [*LinkError].
func Compile(units []Unit, options Options) (Result, error) {
	result, err := compileInModel(units, options)
	if options.Large || options.Platform == platform.WindowsConsole {
		return result, err
	}
	if errors.Is(err, link.ErrNoRoomForStack) || err == nil && !fitsCodeSegment(result.Program) {
		options.Large = true
		return compileInModel(units, options)
	}
	return result, err
}

// fitsCodeSegment guesses whether Turbo C's code for a program would fit into 64 KB, with its library's.
func fitsCodeSegment(p *vm.Program) bool {
	const bytesPerInstruction, library = 2.5, 20 << 10
	instructions := 0
	for _, pos := range p.Positions {
		if !pos.IsInLibrary() {
			instructions++
		}
	}
	return float64(instructions)*bytesPerInstruction+library < vm.SegmentSize
}

func compileInModel(sources []Unit, options Options) (result Result, err error) {
	c := compiler{Options: options, model: options.model()}
	var units []*ir.Unit
	for _, source := range sources {
		unit, err := c.compileUnit(source)
		if err != nil {
			return result, err
		}
		units = append(units, unit)
		for _, extension := range unit.Extensions {
			if !extension.Pos.IsInLibrary() {
				result.Extensions = append(result.Extensions, extension)
			}
		}
	}
	library, err := c.compileLibrary()
	if err != nil {
		return result, err
	}
	units = append(units, library)

	target := link.Options{Platform: options.Platform, Large: options.Large, HasRoutine: options.Library.Has}
	layout, err := link.Link(units, target)
	if err != nil {
		return result, err
	}
	if _, ok := layout.Globals["main"]; !ok {
		return result, token.ErrorList{token.Errorf(token.Pos{File: sources[0].Name}, "there is no main function")}
	}
	if err := codegen.Generate(layout); err != nil {
		return result, token.ErrorList{err}
	}
	layout.Startup, layout.Cleanup = c.hooks.pointers(layout)
	result.Program = layout.Program
	return result, nil
}

func (o Options) model() *types.Model {
	switch {
	case o.Platform == platform.WindowsConsole:
		return types.NewWindowsModel()
	case o.Large:
		return types.NewDOSModel(types.Far)
	}
	return types.NewDOSModel(types.Near)
}

type compiler struct {
	Options
	model *types.Model
	hooks hooks
	// companions are the sources of the headers of C++ that have been included.
	companions []Unit
}

// compileLibrary returns the library's sources as one unit.
func (c *compiler) compileLibrary() (*ir.Unit, error) {
	library, err := c.compileUnit(Unit{Name: "<library>", Text: c.Library.Source + check.RuntimeVariables})
	for i := 0; i < len(c.companions) && err == nil; i++ {
		var companion *ir.Unit
		companion, err = c.compileUnit(c.companions[i])
		if err == nil {
			library.Add(companion)
		}
	}
	return library, err
}

// cppHeader returns a header of either language, and notes the source that comes with it.
func (c *compiler) cppHeader(name string) (text string, ok bool) {
	if c.Library.CPPHeader == nil {
		return c.Library.Header(name)
	}
	text, source, ok := c.Library.CPPHeader(name)
	if !ok {
		return c.Library.Header(name)
	}
	companion := Unit{Name: "<" + name + ".cpp>", Text: source, IsCPP: true}
	if source != "" && !slices.Contains(c.companions, companion) {
		c.companions = append(c.companions, companion)
	}
	return text, true
}

func (c *compiler) compileUnit(source Unit) (*ir.Unit, error) {
	given := preprocess.Options{Header: c.Library.Header, Prelude: c.prelude(), Model: c.model}
	if c.Platform != platform.WindowsConsole {
		given.LongestName = 32
	}
	given.QuotesExpanded = c.Platform == platform.TurboC2
	if source.IsCPP {
		given.Header, given.GuardsHeaders = c.cppHeader, true
		given.Prelude += c.cppPrelude() + check.Runtime
	}
	if !(token.Pos{File: source.Name}).IsInLibrary() {
		given.Prelude += c.Library.Prelude
	}
	output, err := preprocess.Run(source.Name, source.Text, given)
	if err != nil {
		return nil, token.ErrorList{err}
	}
	language := syntax.Options{IsCPP: source.IsCPP, IsWindows: c.Platform == platform.WindowsConsole}
	file, err := syntax.Parse(output.Tokens, language)
	if err != nil {
		return nil, token.ErrorList{err}
	}
	options := check.Options{
		Name: source.Name, Platform: c.Platform, IsCPP: source.IsCPP, Model: c.model, Macros: output.Macros,
	}
	unit, errs := check.File(file, options)
	if errs != nil {
		return nil, errs
	}
	c.hooks.addConstructors(unit, token.Pos{File: source.Name}.IsInLibrary())
	switch {
	case c.Platform == platform.WindowsConsole:
		unit.Extensions = nil // which its compilers all have
	case c.Platform == platform.TurboCPP3:
		c.hooks.add(unit, output.Pragmas)
	case len(output.LineComments) > 0:
		comment := token.Extension{Pos: output.LineComments[0], What: "a // comment"}
		unit.Extensions = append([]token.Extension{comment}, unit.Extensions...)
	}
	return unit, nil
}

// windowsPrelude has Microsoft's keywords too. All calls are made in one way.
const windowsPrelude = `#define _WIN32 1
#define WIN32 1
#define __int64 long long
#define __cdecl
#define __stdcall
#define __inline inline
#define __forceinline inline
`

// cppPrelude defines what the compiler adds in C++.
func (c *compiler) cppPrelude() string {
	if c.Platform == platform.WindowsConsole {
		return "#define __cplusplus 199711L\n"
	}
	return "#define __cplusplus 1\n#define __TCPLUSPLUS__ 0x0300\n#define __TEMPLATES__\n"
}

// prelude defines what the compiler does by itself.
func (c *compiler) prelude() string {
	moment := fmt.Sprintf("#define __DATE__ %q\n#define __TIME__ %q\n", platform.BuildDate, platform.BuildTime)
	if c.Platform == platform.WindowsConsole {
		return moment + windowsPrelude
	}
	version, model := "0x0200", "__SMALL__"
	if c.Platform == platform.TurboCPP3 {
		version = "0x0401"
	}
	if c.Large {
		model = "__LARGE__"
	}
	return moment + fmt.Sprintf(`#define __TURBOC__ %s
#define __MSDOS__ 1
#define __CDECL__ 1
#define %s 1
`, version, model)
}
