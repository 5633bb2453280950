package native

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"bgisnake/internal/c/child"
	"bgisnake/internal/c/source"
)

const compileTime = 30 * time.Second

// A compiler is gcc or clang.
type compiler struct {
	command []string // like make's, it may have arguments of its own
	isClang bool
	version int
}

// compilers remembers what each command has turned out to be.
var compilers sync.Map

var versionMacro = regexp.MustCompile(`#define (__clang_major__|__GNUC__) (\d+)`)

func findCompiler(ctx context.Context, language source.Language) (compiler, error) {
	command, err := findCommand(language)
	if err != nil {
		return compiler{}, err
	}
	key := strings.Join(command, "\x00")
	if known, ok := compilers.Load(key); ok {
		return known.(compiler), nil
	}
	ctx, cancel := context.WithTimeout(ctx, compileTime)
	defer cancel()
	cc := compiler{command: command}
	var macros child.Output
	cmd := exec.CommandContext(ctx, command[0], slices.Concat(command[1:], []string{"-dM", "-E", "-x", "c", "-"})...)
	cmd.Stdout = &macros
	if child.Start(cmd) != nil || cmd.Wait() != nil {
		return cc, nil // building will say what is wrong with it
	}
	for _, match := range versionMacro.FindAllStringSubmatch(macros.String(), -1) {
		if !cc.isClang {
			cc.isClang = match[1] == "__clang_major__"
			cc.version, _ = strconv.Atoi(match[2])
		}
	}
	compilers.Store(key, cc)
	return cc, nil
}

func findCommand(language source.Language) ([]string, error) {
	variable, kind, names := "CC", "C", []string{"cc", "gcc", "clang"}
	if language != source.C {
		variable, kind, names = "CXX", "C++", []string{"c++", "g++", "clang++"}
	}
	candidates := slices.Collect(slices.Chunk(names, 1))
	problem := fmt.Errorf("no %s compiler: none of %s is on the PATH; install one, or name it in $%s",
		kind, strings.Join(names, ", "), variable)
	chosen := strings.TrimSpace(os.Getenv(variable))
	if chosen != "" {
		candidates = [][]string{{chosen}, strings.Fields(chosen)}
		problem = fmt.Errorf("no %s compiler: $%s is %q, which is not a program here", kind, variable, chosen)
	}
	for _, command := range candidates {
		if path, err := exec.LookPath(command[0]); err == nil {
			command[0], err = filepath.Abs(path)
			return command, err
		}
	}
	return nil, problem
}

// leniency returns the flags that only this compiler has, for what programs get away with:
// variables that are never set, which here are zero in every run, and functions that return nothing.
func (cc compiler) leniency() (flags []string) {
	if cc.isClang && cc.version >= 16 || !cc.isClang && cc.version >= 12 {
		flags = append(flags, "-ftrivial-auto-var-init=zero")
	} else if cc.isClang && cc.version >= 8 {
		flags = append(flags, "-ftrivial-auto-var-init=zero",
			"-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang")
	}
	switch {
	case cc.isClang:
		flags = append(flags, "-fno-strict-return", "-Wno-incompatible-function-pointer-types")
	case cc.version >= 13:
		flags = append(flags, "-fno-unreachable-traps")
	}
	return flags
}

func (e *Executable) runCompiler(ctx context.Context, cc compiler, flags []string) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	tooSlow := fmt.Errorf("%s: the compiler took more than %v", e.source.Path, compileTime)
	defer child.Watch(compileTime, func() { cancel(tooSlow) }).Stop()
	var output child.Output
	cmd := exec.CommandContext(ctx, cc.command[0], slices.Concat(cc.command[1:], flags)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = e.dir, &output, &output
	cmd.Env = append(os.Environ(), "LC_ALL=C", "TMPDIR="+e.dir)
	err := child.Start(cmd)
	if err == nil {
		err = cmd.Wait()
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return explainFailure(e.source, output.String(), fmt.Errorf("%s failed: %w", cc.command[0], err))
	}
	return nil
}
