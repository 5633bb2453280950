// Package native builds a Turbo C or Windows console program with the host's
// compiler, and runs it as a child process whose calls come down a pipe to a machine.
package native

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"bgisnake/internal/c/dialect"
	"bgisnake/internal/c/library"
	"bgisnake/internal/c/source"
	"bgisnake/internal/leftover"
	"bgisnake/internal/platform"
)

// An Executable is a built program in a temporary folder.
type Executable struct {
	source *source.Program
	dir    string
	lines  func() lineTable
}

// Build compiles a program. The caller must call [Executable.Close].
func Build(ctx context.Context, program *source.Program) (*Executable, error) {
	cc, err := findCompiler(ctx, program.Language)
	if err != nil {
		return nil, err
	}
	dir, err := leftover.MakeFolder()
	if err != nil {
		return nil, err
	}
	e := &Executable{source: program, dir: dir}
	e.lines = sync.OnceValue(func() lineTable { return readLineTable(e.path(), program) })
	if err = e.unpack(); err == nil {
		err = e.compile(ctx, cc)
	}
	if err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// Close deletes the executable and all that was made for it.
func (e *Executable) Close() { os.RemoveAll(e.dir) }

func (e *Executable) path() string { return filepath.Join(e.dir, "program.exe") }

var standardInclude = regexp.MustCompile(`(?m)^#include<(\w+|bits/.*|(?:std\w+|math|string|time)\.h)>`)

// moduleName returns the name of a unit's files, without their extensions.
func moduleName(unit source.Unit) string { return fmt.Sprint("unit", unit.Part) }

func (e *Executable) unpack() error {
	own := map[string]bool{}
	for _, unit := range e.source.CodeUnits() {
		translation := dialect.Translate(e.source, unit)
		maps.Copy(own, translation.Own)
		path := filepath.Join(e.dir, moduleName(unit)+".src")
		if err := os.WriteFile(path, []byte(translation.Code), 0o600); err != nil {
			return err
		}
	}
	var standard string
	for _, match := range standardInclude.FindAllStringSubmatch(e.source.Code, -1) {
		standard += fmt.Sprintf("#if __has_include(<%s>)\n%s\n#endif\n", match[1], match[0])
	}
	// Borland's names are free in a program for Windows, and one for DOS may bring its own.
	omit := func(name string) bool {
		borland := e.source.Platform == platform.WindowsConsole && !slices.Contains([]string{"kbhit", "getch", "Sleep", "GetAsyncKeyState"}, name)
		return own[name] && borland
	}
	return errors.Join(
		library.Unpack(e.dir, omit),
		os.WriteFile(filepath.Join(e.dir, "include", "all", "standard-headers.h"), []byte(standard), 0o600))
}

// runtimes has the runtime's object file for each compiler and platform, since every program's is the same.
var runtimes sync.Map

func (e *Executable) compile(ctx context.Context, cc compiler) error {
	var runtimeErr error
	var both sync.WaitGroup
	both.Go(func() { runtimeErr = e.compileRuntime(ctx, cc) })
	objects, err := e.compileUnits(ctx, cc)
	both.Wait()
	if err := cmp.Or(err, runtimeErr); err != nil {
		return err
	}
	link := append(objects, "runtime.o", "-lm", "-o", filepath.Base(e.path()))
	switch runtime.GOOS {
	case "windows":
		link = append(link, "-static", "-Wl,--allow-multiple-definition")
	case "linux":
		link = append(link, "-no-pie") // so that an address of the program's own fits into an int, as under DOS
	}
	return e.runCompiler(ctx, cc, link)
}

func (e *Executable) compileUnits(ctx context.Context, cc compiler) (objects []string, err error) {
	for _, unit := range e.source.CodeUnits() {
		module := moduleName(unit)
		flags := append(e.programFlags(cc, e.source.LanguageOf(unit)), "-c", module+".src", "-o", module+".o")
		if err := e.runCompiler(ctx, cc, flags); err != nil {
			return nil, err
		}
		objects = append(objects, module+".o")
	}
	return objects, nil
}

func (e *Executable) compileRuntime(ctx context.Context, cc compiler) error {
	flags := append(e.platformFlags(), "-x", "c", "-std=gnu99", "-w", "-funwind-tables", "-c", "runtime.c")
	key, object := strings.Join(slices.Concat(cc.command, flags), "\x00"), filepath.Join(e.dir, "runtime.o")
	if built, ok := runtimes.Load(key); ok {
		return os.WriteFile(object, built.([]byte), 0o600)
	}
	if err := e.runCompiler(ctx, cc, flags); err != nil {
		return err
	}
	built, err := os.ReadFile(object)
	if err == nil {
		runtimes.Store(key, built)
	}
	return err
}

func (e *Executable) platformFlags() []string {
	return [...][]string{
		platform.TurboC2:        {"-D__BGI_TURBO_C_2", "-D__TURBOC__=0x0200", "-D__MSDOS__"},
		platform.TurboCPP3:      {"-D__BGI_TURBO_CPP_3", "-D__TURBOC__=0x0401", "-D__MSDOS__"},
		platform.WindowsConsole: {"-D__BGI_WINDOWS"},
	}[e.source.Platform]
}

// programFlags bring a compiler of today as near to the old ones as it goes.
// Without optimisation it does not exploit what they let pass.
func (e *Executable) programFlags(cc compiler, language source.Language) []string {
	flags := slices.Concat(e.platformFlags(), cc.leniency(language), []string{
		"-w", "-O0", "-g1", "-fsigned-char", "-fwrapv", "-fno-strict-aliasing", "-fno-stack-protector", "-U_FORTIFY_SOURCE", "-Wno-return-type",
		"-Iinclude/all", "-include", "include/all/bgisnake.h",
		`-D__DATE__="` + platform.BuildDate + `"`, `-D__TIME__="` + platform.BuildTime + `"`,
	})
	switch language {
	case source.StandardCPP:
		return append(flags, "-D__BGI_STANDARD_CPP", "-std=gnu++14", "-fpermissive", "-Wno-narrowing", "-x", "c++")
	case source.TurboCPP:
		flags = append(flags, "-Iinclude/borland", "-std=gnu++98", "-fpermissive", "-x", "c++")
	default:
		flags = append(flags, "-Iinclude/borland", "-std=gnu99", "-fgnu89-inline", "-fno-common", "-x", "c", "-Wno-implicit-function-declaration", "-Wno-implicit-int",
			"-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-mismatch")
		// Clang keeps its built-in functions' names even where no header declares them.
		flags = append(flags, "-fno-builtin-index", "-fno-builtin-round", "-fno-builtin-remainder")
	}
	if e.source.UsesGraphics() && !strings.Contains(e.source.Code, "graphics.h") {
		flags = append(flags, "-include", "include/all/graphics.h")
	}
	return flags
}
