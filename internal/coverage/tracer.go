// Package coverage is what a running program tells of itself: where it has been, and what it has compared.
package coverage

// A Point is an instruction of a program.
type Point int32

// Work is a count of instructions, in which a call of the library counts for what it costs.
type Work int64

// A Tracer follows one run, and changes nothing about it. Any of its functions may be nil.
type Tracer struct {
	// OnReach is called before an instruction runs for the first time.
	OnReach func(Point)
	// OnCompare gets the first few comparisons that each branch makes after each input.
	OnCompare func(Comparison)
	// OnCompareText gets the operands of each strcmp, or of its like.
	OnCompareText func(at Point, left, right string)
	// OnWork is told now and then how much the run has done.
	OnWork func(Work)
}

// A Comparison is the test of a branch.
type Comparison struct {
	// At is the branch, and Missed is where it would have gone on with the other outcome.
	At, Missed  Point
	Left, Right int32
	Test        Test
}

// A Test is what a branch asks of its operands.
type Test uint8

// The tests.
const (
	Equal Test = iota
	Less
	Below // less, without signs
)

// Holds reports whether the operands pass the test.
func (c Comparison) Holds() bool {
	switch c.Test {
	case Equal:
		return c.Left == c.Right
	case Less:
		return c.Left < c.Right
	}
	return uint32(c.Left) < uint32(c.Right)
}

// Gap returns how far apart the operands are.
func (c Comparison) Gap() int64 {
	gap := int64(c.Left) - int64(c.Right)
	return max(gap, -gap)
}
