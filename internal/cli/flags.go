package cli

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/internal/crand"
	"bgisnake/internal/recording"
)

// A parsedFlag is a flag whose value goes through a function that explains its own errors.
type parsedFlag[T any] struct {
	value       *T
	placeholder string
	parse       func(string) (T, error)
}

func (f parsedFlag[T]) String() string { return "" }
func (f parsedFlag[T]) Type() string   { return f.placeholder }

func (f parsedFlag[T]) Set(text string) (err error) {
	*f.value, err = f.parse(text)
	return err
}

func addFlag[T any](
	cmd *cobra.Command, value *T, name, placeholder string, parse func(string) (T, error), usage string,
) {
	cmd.Flags().Var(parsedFlag[T]{value, placeholder, parse}, name, usage)
}

func addFileFlag(cmd *cobra.Command, path *string, name, usage string) {
	addFlag(cmd, path, name, "FILE", func(text string) (string, error) {
		if text == "" {
			return "", fmt.Errorf("the name of the file is empty")
		}
		return text, nil
	}, usage)
}

func addSpeedFlag(cmd *cobra.Command, speed *time.Duration, defaults string) {
	addFlag(cmd, speed, "speed", "MS", recording.ParseSpeed, "milliseconds a move (default "+defaults+")")
}

func between(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		number, err := strconv.Atoi(text)
		if err != nil || number < least || number > most {
			return 0, fmt.Errorf("it must be a whole number from %d to %d", least, most)
		}
		return number, nil
	}
}

// A seedChoice gives the seed for each new game.
type seedChoice func() crand.Seed

func fixedSeed(seed crand.Seed) seedChoice { return func() crand.Seed { return seed } }

func addSeedFlag(cmd *cobra.Command, seed *seedChoice, usage string) {
	*seed = fixedSeed(crand.Unseeded)
	addFlag(cmd, seed, "seed", "N|random", func(text string) (seedChoice, error) {
		if strings.EqualFold(text, "random") {
			return func() crand.Seed { return crand.Seed(rand.Uint32N(1 << 16)) }, nil
		}
		fixed, err := recording.ParseSeed(text)
		return fixedSeed(fixed), err
	}, usage)
}

// refuseWith fails if any of the named flags was given, since it would do nothing.
func refuseWith(cmd *cobra.Command, situation string, names ...string) error {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			return usageError(cmd, fmt.Errorf("--%s has no use %s", name, situation))
		}
	}
	return nil
}
