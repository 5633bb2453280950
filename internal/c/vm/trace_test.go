package vm_test

import (
	"slices"
	"testing"

	"bgisnake/internal/coverage"
)

const tracedProgram = `twice(n) { return 2 * n; }
main() {
	int i, sum = 0;
	for (i = 0; i < 100; i++)
		if (i == 500)
			sum = -1;
		else
			sum += apply(twice, i);
	return sum;
}`

func TestTracingChangesNoResultAndNoCount(t *testing.T) {
	plain, traced := load(t, tracedProgram), load(t, tracedProgram)
	traced.Trace(&coverage.Tracer{OnCompare: func(coverage.Comparison) {}})
	if runMain(plain) != runMain(traced) || plain.Instructions() != traced.Instructions() || traced.Traps() == 0 {
		t.Errorf("%d instructions, and %d with %d traps", plain.Instructions(), traced.Instructions(), traced.Traps())
	}
}

func TestEachInstructionIsReachedOnce(t *testing.T) {
	m := load(t, tracedProgram)
	times, lines := map[coverage.Point]int{}, map[int]bool{}
	m.Trace(&coverage.Tracer{OnReach: func(at coverage.Point) {
		times[at]++
		lines[int(m.Program.Positions[at].Line)] = true
	}})
	runMain(m)
	if !lines[1] || !lines[5] || lines[6] || !lines[8] || !lines[9] {
		t.Errorf("reached the lines %v", lines)
	}
	for at, count := range times {
		if count != 1 {
			t.Errorf("instruction %d was reached %d times", at, count)
		}
	}
}

func TestABranchTellsOfItsFirstComparisonsAfterEachRequest(t *testing.T) {
	m := load(t, tracedProgram)
	var told []int32
	m.Trace(&coverage.Tracer{OnCompare: func(c coverage.Comparison) {
		if c.IsEquality && c.Right == 500 && !c.Holds {
			told = append(told, c.Left)
		}
	}})
	runMain(m)
	first := slices.Clone(told)
	runMain(m)
	if len(first) < 9 || len(first) > 50 || first[8] != 8 || len(told) != len(first) {
		t.Fatalf("told of %v", told)
	}
	m.TraceComparisons()
	runMain(m)
	if !slices.Equal(told[len(first):], first) {
		t.Errorf("then told of %v", told[len(first):])
	}
}
