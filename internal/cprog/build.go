// Package cprog builds a Turbo C or Windows console program with the host's
// compiler and runs it on a [machine.Machine].
//
// The program is a child process. It is compiled against the headers in this
// folder, and its calls come down a pipe to the same bgi and bios that the ports use.
package cprog

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"bgisnake/internal/csource"
)

//go:embed include libc runtime
var support embed.FS

const (
	compileTime = 30 * time.Second
	sourceName  = "program.src" // what the compiler calls the user's file
)

// An Executable is a built program in a temporary folder.
type Executable struct {
	Source csource.Source
	dir    string
}

// Build compiles a source. The caller must call [Executable.Remove].
func Build(ctx context.Context, source csource.Source) (*Executable, error) {
	compiler, err := findCompiler(source.Language)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "bgisnake-")
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot make a folder to build in: %w", err)
	}
	e := &Executable{source, dir}
	if err = e.unpack(); err == nil {
		err = e.compile(ctx, compiler)
	}
	if err != nil {
		e.Remove()
		return nil, err
	}
	return e, nil
}

// Remove deletes the executable and all that was made for it.
func (e *Executable) Remove() { os.RemoveAll(e.dir) }

func (e *Executable) path() string { return filepath.Join(e.dir, "program.exe") }

// findCompiler returns the compiler's command, which like make's may have arguments of its own.
func findCompiler(language csource.Language) ([]string, error) {
	variable, kind, names := "CC", "C", []string{"cc", "gcc", "clang"}
	if language != csource.C {
		variable, kind, names = "CXX", "C++", []string{"c++", "g++", "clang++"}
	}
	candidates, problem := [][]string{}, fmt.Errorf("no %s compiler: none of %s is on the PATH; install one, or name it in $%s", kind, strings.Join(names, ", "), variable)
	if chosen := strings.TrimSpace(os.Getenv(variable)); chosen != "" {
		candidates = append(candidates, []string{chosen}, strings.Fields(chosen))
		problem = fmt.Errorf("no %s compiler: $%s is %q, which is not a program here", kind, variable, chosen)
	} else {
		candidates = slices.Collect(slices.Chunk(names, 1))
	}
	for _, command := range candidates {
		if path, err := exec.LookPath(command[0]); err == nil {
			command[0], err = filepath.Abs(path)
			return command, err
		}
	}
	return nil, problem
}

func (e *Executable) unpack() error {
	var unity strings.Builder
	parts, _ := fs.Glob(support, "runtime/*.c")
	for _, part := range parts {
		fmt.Fprintf(&unity, "#include %q\n", part)
	}
	return errors.Join(
		os.CopyFS(e.dir, support),
		os.WriteFile(filepath.Join(e.dir, "runtime.c"), []byte(unity.String()), 0o600),
		os.WriteFile(filepath.Join(e.dir, sourceName), []byte(e.Source.Code), 0o600))
}

func (e *Executable) compile(ctx context.Context, compiler []string) error {
	runtimeFlags := []string{"-x", "c", "-std=c99", "-w", "-c", "runtime.c"}
	if e.Source.IsWindowsConsole() {
		runtimeFlags = append(runtimeFlags, "-DWINDOWS_CONSOLE")
	}
	programFlags := append(e.dialectFlags(), sourceName, "-x", "none", "runtime.o", "-lm", "-o", filepath.Base(e.path()))
	if runtime.GOOS == "windows" {
		programFlags = append(programFlags, "-static", "-Wl,--allow-multiple-definition")
	}

	ctx, cancel := context.WithTimeoutCause(ctx, compileTime, fmt.Errorf("%s: the compiler took more than %v", e.Source.Path, compileTime))
	defer cancel()
	for _, flags := range [][]string{runtimeFlags, programFlags} {
		var output cappedBuffer
		cmd := exec.CommandContext(ctx, compiler[0], slices.Concat(compiler[1:], flags)...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = e.dir, &output, &output
		cmd.Env = append(os.Environ(), "LC_ALL=C", "TMPDIR="+e.dir)
		err := startConfined(cmd)
		if err == nil {
			err = cmd.Wait()
		}
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case err != nil:
			return explainFailure(e.Source, output.text.String(), fmt.Errorf("%s failed: %w", compiler[0], err))
		}
	}
	return nil
}

var usingCout = regexp.MustCompile(`\busing\s+std\s*::\s*cout\b`)

// dialectFlags bring a compiler of today as near to the old ones as it goes.
// Without optimisation it does not exploit what they let pass.
func (e *Executable) dialectFlags() []string {
	flags := []string{"-w", "-O0", "-fsigned-char", "-fwrapv", "-fno-strict-aliasing", "-U_FORTIFY_SOURCE", "-Wno-return-type",
		"-Iinclude", "-include", "include/bgisnake.h"}
	if folder, err := filepath.Abs(filepath.Dir(e.Source.Path)); err == nil {
		flags = append(flags, "-iquote", folder)
	}
	switch e.Source.Language {
	case csource.StandardCPP:
		if usingCout.MatchString(e.Source.Code) {
			flags = append(flags, "-D__BGI_USING_COUT")
		}
		return append(flags, "-D__BGI_STANDARD_CPP", "-std=gnu++14", "-fpermissive", "-x", "c++")
	case csource.TurboCPP:
		flags = append(flags, "-Ilibc", "-std=gnu++98", "-fpermissive", "-x", "c++")
	default:
		flags = append(flags, "-Ilibc", "-std=gnu99", "-fcommon", "-x", "c", "-Wno-implicit-function-declaration", "-Wno-implicit-int",
			"-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-mismatch")
		// Clang keeps its built-in functions' names even where no header declares them.
		flags = append(flags, "-fno-builtin-index", "-fno-builtin-round", "-fno-builtin-remainder")
	}
	if e.Source.UsesGraphics() {
		flags = append(flags, "-include", "include/graphics.h") // macros cannot be declared implicitly
	}
	return flags
}

// A cappedBuffer keeps the start of an output of any length.
type cappedBuffer struct{ text bytes.Buffer }

func (b *cappedBuffer) Write(p []byte) (int, error) {
	const capacity = 256 << 10
	b.text.Write(p[:min(len(p), capacity-b.text.Len())])
	return len(p), nil
}
