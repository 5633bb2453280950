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

const nativeCodeWarning = `Without --dos the source is built with $CC or $CXX and runs as native code with your
rights, so give it only programs that you trust. An int has 32 bits there, not 16.`

// buildFlags are the flags of every command that builds a source.
type buildFlags struct {
	c.Options
	dosFolder  string
	fonts      library.Fonts
	fontFolder string
}

func (f *buildFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.AsIs, "as-is", false, "leave out the repairs that stand in for Turbo C 2.0, as a naive rebuild does")
	addFlag(cmd, &f.dosFolder, "dos", "FOLDER", parseFolder, "build with the Turbo C in this folder, and run unseen in DOSBox")
	addFlag(cmd, &f.Compiler, "compiler", "tc2|tc3", parseCompiler, "take the ways of Turbo C 2.0 or Turbo C++ 3.0 (default: by the source)")
	addFlag(cmd, &f.fontFolder, "fonts", "FOLDER", parseFolder, "take stroked fonts from the .CHR files in this folder")
	cmd.Flags().BoolVar(&f.fonts.None, "no-fonts", false, "behave as when the files of the stroked fonts are missing")
	cmd.MarkFlagsMutuallyExclusive("fonts", "no-fonts")
	cmd.MarkFlagsMutuallyExclusive("dos", "compiler")
}

func parseFolder(path string) (string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return "", errors.New("there is no such folder")
	}
	return path, nil
}

func parseCompiler(name string) (*platform.Platform, error) {
	if compiler, ok := map[string]platform.Platform{"tc2": platform.TurboC2, "tc3": platform.TurboCPP3}[strings.ToLower(name)]; ok {
		return &compiler, nil
	}
	return nil, errors.New("it must be tc2, for Turbo C 2.0, or tc3, for Turbo C++ 3.0")
}

// resolve finds what the flags name.
func (f *buildFlags) resolve() (err error) {
	if f.fontFolder != "" {
		f.fonts.Folders = []string{f.fontFolder}
	}
	if f.dosFolder != "" {
		if f.DOS, err = dos.Find(f.dosFolder); err == nil {
			tell("found %s: %s", f.DOS.Name, f.DOS.Compiler)
		}
	}
	return err
}

// A builder builds the programs in one source file, each when it is first needed.
// A post that revises its listing holds two.
type builder struct {
	// Reading is the file's program with all its revisions, as far as that can be told without a compiler.
	c.Reading
	file    *source.File
	options c.Options
	built   map[c.Options]*c.Program
	builtBy string // the compiler, once it has built one
}

func newBuilder(path string, options c.Options) (*builder, error) {
	file, err := source.Load(path)
	if err != nil {
		return nil, err
	}
	readings, err := c.Read(file, options)
	if err != nil {
		return nil, err
	}
	return &builder{Reading: readings[0], file: file, options: options, built: map[c.Options]*c.Program{}}, nil
}

// inputs returns the source and its local headers.
func (b *builder) inputs() (inputs []atomicfile.Use) {
	for _, part := range b.Parts {
		inputs = append(inputs, atomicfile.Use{Role: "the source", Path: part.Path})
	}
	return inputs
}

func (b *builder) build(ctx context.Context, game recording.Game) (*c.Program, error) {
	options := b.options
	options.Unrevised = game == recording.ConsoleFirst
	if program, ok := b.built[options]; ok {
		return program, nil
	}
	b.tellRepairs()
	program, err := c.Build(ctx, b.file, options)
	if err != nil {
		return nil, err
	}
	for _, text := range program.Notices {
		notice(text)
	}
	b.built[options], b.builtBy = program, program.Builder
	return program, nil
}

func (b *builder) tellRepairs() {
	var restored []string
	for _, repair := range b.Restored {
		restored = append(restored, fmt.Sprintf("%s (line %d)", repair.What, repair.Place.Line))
	}
	if len(restored) > 0 {
		notice(fmt.Sprintf("%s: repair: restored what the forum ate as HTML tags: %s", b.Path, strings.Join(restored, ", ")))
	}
}

func (b *builder) cleanUp() {
	for _, program := range b.built {
		program.Close()
	}
}
