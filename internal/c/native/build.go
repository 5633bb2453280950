package native

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"bgisnake/internal/c/library"
	"bgisnake/internal/c/source"
	"bgisnake/internal/leftover"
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
	err = e.unpack()
	if err == nil {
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

// moduleName returns the name of a unit's files, without their extensions.
func moduleName(unit source.Unit) string { return fmt.Sprint("unit", unit.Part) }

func (e *Executable) unpack() error {
	for _, unit := range e.source.HostUnits() {
		text := fmt.Sprintf("#line 1 %q\n%s", source.PartName(unit.Part), unit.Bytes)
		if err := os.WriteFile(filepath.Join(e.dir, moduleName(unit)+".src"), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return library.Unpack(e.dir, ownNames(e.source))
}

// runtimes has the runtime's object file for each compiler and platform, since every program's is the same.
var runtimes sync.Map

// compile tries each standard. If none serves, it reports on the one that has got furthest.
func (e *Executable) compile(ctx context.Context, cc compiler) error {
	compileRuntime := sync.OnceValue(func() error { return e.compileRuntime(ctx, cc) })
	var background sync.WaitGroup
	background.Go(func() { _ = compileRuntime() }) // the error is kept
	defer background.Wait()

	var furthest *source.BuildError
	for _, std := range standards {
		objects, err := e.compileUnits(ctx, cc, std)
		if runtimeErr := compileRuntime(); runtimeErr != nil {
			return cmp.Or(err, runtimeErr)
		}
		if err == nil {
			err = e.link(ctx, cc, objects)
		}
		failure, isSources := errors.AsType[*source.BuildError](err)
		if !isSources {
			return err
		}
		if furthest == nil || isFurther(failure, furthest) {
			furthest = failure
		}
	}
	return furthest
}

func isFurther(a, b *source.BuildError) bool {
	return !b.Unlinked && (a.Unlinked || a.Location.Part == b.Location.Part && a.Location.Line > b.Location.Line)
}

func (e *Executable) compileUnits(ctx context.Context, cc compiler, std standard) (objects []string, err error) {
	for _, unit := range e.source.HostUnits() {
		module := moduleName(unit)
		flags := append(e.unitFlags(cc, std, e.source.LanguageOf(unit)), "-c", module+".src", "-o", module+".o")
		if err := e.runCompiler(ctx, cc, flags); err != nil {
			return nil, err
		}
		objects = append(objects, module+".o")
	}
	return objects, nil
}

func (e *Executable) link(ctx context.Context, cc compiler, objects []string) error {
	flags := append(objects, "runtime.o", "-lm", "-o", filepath.Base(e.path()))
	if runtime.GOOS == "windows" {
		flags = append(flags, "-static", "-Wl,--allow-multiple-definition")
	}
	return e.runCompiler(ctx, cc, flags)
}

func (e *Executable) compileRuntime(ctx context.Context, cc compiler) error {
	flags := append(e.runtimeFlags(), "-x", "c", "-std=gnu11", "-w", "-funwind-tables", "-c", "runtime.c")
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
