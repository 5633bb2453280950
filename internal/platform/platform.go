// Package platform names the systems that the programs were written for.
package platform

import (
	"time"

	"bgisnake/internal/crand"
)

// A Platform is a compiler together with the system that its programs run on.
type Platform int

// The platforms.
const (
	TurboC2        Platform = iota // Turbo C 2.0 or 2.01, under DOS
	TurboCPP3                      // Turbo C++ 3.0, under DOS
	WindowsConsole                 // Microsoft's C library, in a console window
)

// String returns the platform's usual name.
func (p Platform) String() string {
	return [...]string{"Turbo C 2.0", "Turbo C++ 3.0", "the Windows console"}[p]
}

// BuildDate and BuildTime are __DATE__ and __TIME__ under every compiler, so that two builds show the same.
// They are the moment at which a program's clock starts, before its seed is added.
const (
	BuildDate = "Mar 18 2008"
	BuildTime = "17:46:40"
)

// PCTimerTick is the period of the PC's timer.
const PCTimerTick = time.Hour / 65543

// TimerTick returns the steps in which the system's clock moves.
func (p Platform) TimerTick() time.Duration {
	if p == WindowsConsole {
		return time.Second / 64
	}
	return PCTimerTick
}

// Seed returns as much of a seed as the platform's srand takes.
func (p Platform) Seed(seed crand.Seed) crand.Seed {
	if p == WindowsConsole {
		return seed
	}
	return crand.Seed(uint16(seed))
}
