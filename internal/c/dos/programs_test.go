//go:build dos

package dos_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/c/dos"
	"bgisnake/internal/c/programs"
)

var (
	programCount = flag.Int("programs", 2000, "how many programs to generate for each compiler")
	mostShrunk   = flag.Int("shrink", 3, "how many of the programs that differ to shrink, for each compiler")
)

// A trial runs programs with Turbo C and with the built-in compiler.
type trial struct {
	*testing.T
	box    *dos.Box
	target programs.Target
}

// An outcome is what one side has made of a program.
type outcome struct {
	printed string
	err     error
}

func (o outcome) String() string {
	if o.err != nil {
		return o.printed + o.err.Error()
	}
	return o.printed
}

// inDOS puts as many programs into each source as are sure to fit a segment of code.
func (t trial) inDOS(all []programs.Program) (outcomes []outcome) {
	const mostText, mostPrograms = 45000, 100
	for len(all) > 0 {
		count, size := 1, all[0].Size()
		for count < min(len(all), mostPrograms) && size+all[count].Size() < mostText {
			size += all[count].Size()
			count++
		}
		outcomes = append(outcomes, t.batchInDOS(all[:count])...)
		all = all[count:]
	}
	return outcomes
}

// batchInDOS halves a batch that does not build or end, until it has the program that is to blame.
func (t trial) batchInDOS(batch []programs.Program) (outcomes []outcome) {
	printed, err := t.box.Output(t.Context(), programs.Source(batch...), t.target.Large)
	switch outputs := programs.Outputs(printed); {
	case len(outputs) == len(batch):
		for _, output := range outputs {
			outcomes = append(outcomes, outcome{printed: output})
		}
		return outcomes
	case len(batch) == 1:
		return []outcome{{printed + "(no end)", err}}
	}
	half := len(batch) / 2
	return slices.Concat(t.batchInDOS(batch[:half]), t.batchInDOS(batch[half:]))
}

func (t trial) builtIn(p programs.Program) outcome {
	printed, err := programs.Run(p.String(), t.target)
	return outcome{printed, err}
}

// differing tells of each program that the built-in compiler runs whether
// Turbo C prints something else, or if refused is set, whether it does not build it.
func (t trial) differing(candidates []programs.Program, refused bool) []bool {
	var valid []programs.Program
	var indexes []int
	var ours []outcome
	for i, p := range candidates {
		if o := t.builtIn(p); o.err == nil {
			valid, indexes, ours = append(valid, p), append(indexes, i), append(ours, o)
		}
	}
	differs := make([]bool, len(candidates))
	for i, theirs := range t.inDOS(valid) {
		differs[indexes[i]] = (theirs.err != nil) == refused && theirs != ours[i]
	}
	return differs
}

// report shows a program as small as it can be made, for cc/testdata/recorded.
func (t trial) report(p programs.Program, refused bool) {
	small := programs.Shrink(p, func(candidates []programs.Program) []bool { return t.differing(candidates, refused) })
	theirs, ours := t.inDOS([]programs.Program{small})[0], t.builtIn(small)
	t.Logf("shrunk, for %+v:\n%v\nTurbo C prints:\n%v\nThe built-in compiler:\n%v", t.target, small, theirs, ours)
}

func openBox(t *testing.T, tc *dos.TurboC) *dos.Box {
	box, err := dos.Open(t.Context(), tc)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(box.Close)
	return box
}

// With -update, this records what a new program in the folder prints.
func TestTheRecordedProgramsPrintTheSameAgain(t *testing.T) {
	paths, _ := filepath.Glob("../cc/testdata/recorded/*.c*")
	for _, version := range []string{"2", "3"} {
		t.Run(version, func(t *testing.T) {
			box := openBox(t, turboC(t, version))
			for _, path := range paths {
				output := box.Output
				if filepath.Ext(path) == ".cpp" {
					output = box.CPPOutput
					if version == "2" {
						continue
					}
				}
				text, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				got, err := output(t.Context(), string(text), false)
				recording := strings.TrimSuffix(path, filepath.Ext(path)) + ".tc" + version
				if err == nil && *update {
					err = os.WriteFile(recording, []byte(got), 0o666)
				}
				if want, _ := os.ReadFile(recording); err != nil || got != string(want) {
					t.Errorf("%s: got %v and\n%s", recording, err, got)
				}
			}
		})
	}
}

func TestGeneratedProgramsPrintTheSame(t *testing.T) {
	const roundSize, largeRounds = 50, 4 // each fourth round is in the large model
	for _, version := range []string{"2", "3"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			tc := turboC(t, version)
			box := openBox(t, tc)
			agreed, shrunk := 0, 0
			for first := 0; first < *programCount; first += roundSize {
				large := first/roundSize%largeRounds == largeRounds-1
				trial := trial{t, box, programs.Target{Platform: tc.Platform, Large: large}}
				round := make([]programs.Program, min(roundSize, *programCount-first))
				for i := range round {
					round[i] = programs.Generate(*drawingSeed, uint64(first+i))
				}
				for i, theirs := range trial.inDOS(round) {
					switch ours := trial.builtIn(round[i]); {
					case ours.err != nil:
						t.Errorf("program %d: %v\n%v", first+i, ours.err, round[i])
					case theirs == ours:
						agreed++
					default:
						t.Errorf("program %d differs", first+i)
						if shrunk < *mostShrunk {
							shrunk++
							trial.report(round[i], theirs.err != nil)
						}
					}
				}
			}
			t.Logf("%d of %d programs agree", agreed, *programCount)
		})
	}
}
