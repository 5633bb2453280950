package cli

import (
	"context"

	"github.com/spf13/cobra"

	"bgisnake/internal/cprog"
	"bgisnake/internal/csource"
	"bgisnake/internal/recording"
)

const nativeCodeWarning = `The source is built with $CC or $CXX and runs as native code with your rights,
so give it only programs that you trust. An int has 32 bits there, not 16.`

// A builder builds the programs in one source file, each when it is first needed.
// A post that revises its listing holds two.
type builder struct {
	asIs  bool
	file  *csource.File
	built map[csource.Options]*cprog.Executable
}

func (b *builder) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&b.asIs, "as-is", false, "leave out the repairs that stand in for Turbo C 2.0, as a naive rebuild does")
}

func (b *builder) load(path string) (err error) {
	b.built = map[csource.Options]*cprog.Executable{}
	b.file, err = csource.Load(path)
	return err
}

func (b *builder) options(game recording.Game) csource.Options {
	return csource.Options{AsIs: b.asIs, Unrevised: game == recording.ConsoleFirst}
}

// latest returns the program with all its revisions.
func (b *builder) latest() csource.Source { return b.file.Source(b.options("")) }

func (b *builder) build(ctx context.Context, game recording.Game) (*cprog.Executable, error) {
	options := b.options(game)
	if executable, ok := b.built[options]; ok {
		return executable, nil
	}
	source := b.file.Source(options)
	if len(b.built) == 0 {
		for _, repair := range source.Repairs {
			tell("%s:%d: repair: %v", source.Path, repair.Line, repair)
		}
	}
	executable, err := cprog.Build(ctx, source)
	if err == nil {
		b.built[options] = executable
	}
	return executable, err
}

func (b *builder) cleanUp() {
	for _, executable := range b.built {
		executable.Remove()
	}
}
