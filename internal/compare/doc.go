// Package compare plays the same keys to two programs, and compares every picture that a player could see.
//
// The two sides are treated alike: each gets every input, and runs to its own end or the recording's.
// Nothing that one side does changes what the other gets, so their order changes no verdict.
//
// A picture counts when the program delays, polls or waits with it on the screen. If the built-in compiler has
// built both sides, so do those of an animation that only empty loops pace: pictures held for 0.25 ms of DOS's time
// each, and for 8 ms together beyond the next delay. A loop's length is only speed, so two programs that go through
// the very same pictures agree, even if one is too fast to be seen.
package compare
