package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/c"
	"bgisnake/internal/c/dos"
	"bgisnake/internal/c/library"
	"bgisnake/internal/c/source"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
)

const aboutCompilers = `C and C++ for Turbo C and for the Windows console need no compiler: one is built in.
Today's C++, and whatever else ours refuses, is built with $CC or $CXX and runs as
native code with your rights, so give it only programs that you trust.`

// buildFlags are the flags of every command that builds a source.
type buildFlags struct {
	c.Options
	compiler   compilerChoice
	asIs       bool
	dosFolder  string
	fonts      library.Fonts
	fontFolder string
}

func (f *buildFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.asIs, "as-is", false, "build with the host's compiler, as a naive rebuild does")
	addFlag(cmd, &f.dosFolder, "dos", "FOLDER", parseFolder,
		"build with the Turbo C in this folder, and run unseen in DOSBox")
	addFlag(cmd, &f.compiler, "compiler", "tc2|tc3|host", parseCompiler,
		"build as Turbo C 2.0 or Turbo C++ 3.0 does, or with the host's compiler (default: by the source)")
	addFlag(cmd, &f.fontFolder, "fonts", "FOLDER", parseFolder, "take stroked fonts from the .CHR files in this folder")
	cmd.Flags().BoolVar(&f.fonts.None, "no-fonts", false, "behave as when the files of the stroked fonts are missing")
	cmd.MarkFlagsMutuallyExclusive("fonts", "no-fonts")
	cmd.MarkFlagsMutuallyExclusive("dos", "compiler")
}

func parseFolder(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return "", errors.New("there is no such folder")
	}
	return path, nil
}

// A compilerChoice is the value of --compiler.
type compilerChoice struct {
	turboC *platform.Platform
	isHost bool
}

func parseCompiler(name string) (compilerChoice, error) {
	switch strings.ToLower(name) {
	case "tc2":
		return compilerChoice{turboC: new(platform.TurboC2)}, nil
	case "tc3":
		return compilerChoice{turboC: new(platform.TurboCPP3)}, nil
	case "host":
		return compilerChoice{isHost: true}, nil
	}
	return compilerChoice{}, errors.New("it must be tc2 for Turbo C 2.0, tc3 for Turbo C++ 3.0, or host")
}

// resolve finds what the flags name.
func (f *buildFlags) resolve() (err error) {
	f.Compiler, f.Host = f.compiler.turboC, f.compiler.isHost || f.asIs
	if f.fontFolder != "" {
		f.fonts.Folders = []string{f.fontFolder}
	}
	if f.dosFolder != "" {
		f.DOS, err = dos.Find(f.dosFolder)
		if err == nil {
			tell("found %s: %s", f.DOS.Name, f.DOS.Compiler)
		}
	}
	return err
}

// A builder builds the programs in some source files, each when it is first needed.
// A post that revises its listing holds two.
type builder struct {
	// Reading is the file's program with all its revisions, as far as that can be told without a compiler.
	c.Reading
	file    *source.File
	options c.Options
	built   map[c.Options]*c.Program
	// lastNotices are those of the last reading, which is the one that a failure is told of.
	lastNotices []string
	builtBy     string // the compiler, once it has built one
	isBuiltIn   bool   // that compiler is ours
	refusal     error  // the built-in compiler's, if the host's has built it instead
}

func loadBuilder(paths []string, options c.Options) (*builder, error) {
	file, err := source.Load(paths...)
	if err != nil {
		return nil, err
	}
	return newBuilder(file, options)
}

func newBuilder(file *source.File, options c.Options) (*builder, error) {
	readings, err := c.Read(file, options)
	if err != nil {
		return nil, err
	}
	b := &builder{Reading: readings[0], file: file, options: options, built: map[c.Options]*c.Program{}}
	b.lastNotices = readings[len(readings)-1].Notices
	return b, nil
}

// inputs returns the sources and their local headers.
func (b *builder) inputs() (inputs []atomicfile.Use) {
	for _, part := range b.Parts {
		inputs = append(inputs, atomicfile.Use{Role: "the source", Path: part.Path})
	}
	return inputs
}

// build returns the program for a game, and tells the user what there is to know about it.
func (b *builder) build(ctx context.Context, game recording.Game) (*c.Program, error) {
	program, err := b.compile(ctx, game)
	if err != nil {
		return nil, err
	}
	noticeAll(program.BuildNotices)
	return program, nil
}

// compile is build without the notices of the compiler, for a caller that may yet turn the program down.
func (b *builder) compile(ctx context.Context, game recording.Game) (*c.Program, error) {
	options := b.optionsFor(game)
	if program, ok := b.built[options]; ok {
		return program, nil
	}
	b.tellRestored()
	program, err := c.Build(ctx, b.file, options)
	if err != nil {
		noticeAll(b.lastNotices)
		return nil, err
	}
	noticeAll(program.Notices)
	b.built[options] = program
	b.builtBy, b.isBuiltIn, b.refusal = program.Builder, program.IsBuiltIn, program.Refusal
	return program, nil
}

func (b *builder) optionsFor(game recording.Game) c.Options {
	options := b.options
	options.Unrevised = game == recording.ConsoleFirst
	return options
}

// traceable returns the built-in compiler's program for a game that has been built for, or nil if there is none.
func (b *builder) traceable(game recording.Game) *c.Program {
	return b.built[b.optionsFor(game)].Traceable()
}

func (b *builder) tellRestored() {
	var restored []string
	for _, repair := range b.Restored {
		restored = append(restored, fmt.Sprintf("%s (line %d)", repair.What, repair.Location.Line))
	}
	if len(restored) > 0 {
		notice(b.Path + ": repair: restored what the forum ate as HTML tags: " + strings.Join(restored, ", "))
	}
}

func (b *builder) cleanUp() {
	for _, program := range b.built {
		program.Close()
	}
}
