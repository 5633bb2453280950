package programs_test

import (
	"strings"
	"testing"

	"bgisnake/internal/c/programs"
	"bgisnake/internal/platform"
)

func TestASeedStandsForOneSeries(t *testing.T) {
	first := programs.Generate(1, 5).String()
	if programs.Generate(1, 5).String() != first || programs.Generate(2, 5).String() == first {
		t.Error("a program should depend on its seed and index, and on nothing else")
	}
}

// Only then can a difference be blamed on one program of a batch.
func TestAProgramPrintsTheSameAloneAndAmongOthers(t *testing.T) {
	var batch []programs.Program
	for index := range uint64(20) {
		batch = append(batch, programs.Generate(1, index))
	}
	for _, compiler := range []platform.Platform{platform.TurboC2, platform.TurboCPP3} {
		target := programs.Target{Platform: compiler, Large: true}
		printed, err := programs.Run(programs.Source(batch...), target)
		outputs := programs.Outputs(printed)
		if err != nil || len(outputs) != len(batch) {
			t.Fatalf("%d programs have ended; %v", len(outputs), err)
		}
		for i, p := range batch {
			if alone, err := programs.Run(p.String(), target); err != nil || alone == "" || alone != outputs[i] {
				t.Errorf("%v\nprints %q alone, and %q among others; %v", p, alone, outputs[i], err)
			}
		}
	}
}

func TestShrinkingKeepsOnlyWhatFails(t *testing.T) {
	fails := func(p programs.Program) bool {
		_, err := programs.Run(p.String(), programs.Target{})
		return err == nil && strings.Contains(p.String(), " << ")
	}
	p := programs.Generate(1, 0)
	for index := uint64(1); !fails(p); index++ {
		p = programs.Generate(1, index)
	}
	small := programs.Shrink(p, func(candidates []programs.Program) (failing []bool) {
		for _, candidate := range candidates {
			failing = append(failing, fails(candidate))
		}
		return failing
	})
	if !fails(small) || small.Size() > p.Size()/5 {
		t.Errorf("%d bytes have shrunk to\n%v", p.Size(), small)
	}
}
