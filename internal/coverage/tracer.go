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
	// OnWork is told now and then how much the run has done. An error ends the run.
	OnWork func(Work) error
}

// A Comparison is the test of a branch.
type Comparison struct {
	At          Point
	Left, Right int32
	// Holds says that Left equals Right if IsEquality, and otherwise that it is less.
	IsEquality, Holds bool
}
