package library

import (
	"time"

	"bgisnake/internal/platform"
)

// A program may wait for an interrupt, or for the BIOS's data, without any call. So one that has a handler, or that
// keeps reading that data, is looked at now and then. If it is in an idle loop, what it waits for happens.
// If it only keeps busy, it must not be cut off from the timer and the keyboard for good.

const (
	// These are the instructions from one look to the next. The first is after the program has last been idle.
	firstLook   = 200
	longestLook = 1 << 16

	// A program is busy if it works for so long, and lets no time pass. From then on its work brings the ticks.
	longestWork = 500 * time.Millisecond
	// drawingTime is about what DOS took for each instruction that is charged for drawing.
	drawingTime = 200 * time.Nanosecond
)

// idleWatch is what is known of a program's loops.
type idleWatch struct {
	interval      int  // until the next look
	readsBIOSData bool // since the look began
	isLooking     bool

	tickReads, keyboardDataReads tally

	lastProgress Progress
	drawingWork  int64         // the instructions that have been charged for drawing
	nextBusyAt   time.Duration // by [Process.workDone]
}

// isPure reports whether a call changes nothing but memory and the interrupt flag.
func isPure(name string) bool {
	switch name {
	case "disable", "enable", "_disable", "_enable", "peek", "peekb", "abs", "labs":
		return true
	}
	return false
}

// noteBIOSRead is told how often in a row the program has read the same part of the BIOS's data.
func (p *Process) noteBIOSRead(reads int) {
	p.readsBIOSData = true
	if reads%readsPerTick == 0 && !p.isLooking {
		p.vm.SetAlarm(0, p.look)
	}
}

// startLooking is for a program whose handlers have changed.
func (p *Process) startLooking() {
	p.interval, p.nextBusyAt = firstLook, p.workDone()+longestWork
	p.vm.SetAlarm(p.interval, p.look)
}

func (p *Process) look() {
	p.CatchUp()
	p.interval = min(2*p.interval, longestLook)
	if !p.inHandler {
		p.endWait()
	}
	if p.hooks != 0 {
		p.vm.SetAlarm(p.interval, p.look)
	}
	p.stopIfEnded()
}

// endWait makes something happen if the program is waiting for that.
func (p *Process) endWait() {
	p.readsBIOSData, p.isLooking = false, true
	isIdle := p.vm.RunToTopOfIdleLoop(isPure)
	p.isLooking = false
	switch {
	case p.vm.Err() != nil:
	case isIdle && !p.disabled && (p.hooks != 0 || p.readsBIOSData):
		p.interval = firstLook
		p.idle(p.readsBIOSData)
	case p.tickReads.add(p.timePassed(), 0) >= readsPerTick:
		p.departFromDOS("keeps busy while it watches the count of ticks in the BIOS's data")
		p.awaitTick()
	case p.hooks != 0:
		p.tickIfBusy()
	}
}

// workDone is a rough count of the time that the program's work took in DOS. It is the same whoever watches.
func (p *Process) workDone() time.Duration {
	computing := p.vm.Instructions() - p.drawingWork
	return time.Duration(computing)*dosInstructionTime + time.Duration(p.drawingWork)*drawingTime
}

func (p *Process) tickIfBusy() {
	// A program that polls gets its ticks for that.
	progress := p.progress()
	if progress != p.lastProgress {
		p.lastProgress, p.nextBusyAt = progress, p.workDone()+longestWork
	}
	if p.workDone() < p.nextBusyAt || p.disabled {
		return
	}
	p.departFromDOS("keeps busy while it waits for an interrupt")
	p.letTimePass(platform.PCTimerTick, p.Sleep)
	p.lastProgress, p.nextBusyAt = p.progress(), p.workDone()+platform.PCTimerTick
}
