package library

import (
	"time"

	"bgisnake/bios"
	"bgisnake/internal/c/vm"
)

// quietPolls make a loop of polls and delays cheap. Once a poll has found no key, and the machine has promised
// that none will come, further ones are only counted, and so is one delay after each where a delay is no step.
// The machine hears of them before the program does anything else; see [Process.CatchUp].
type quietPolls struct {
	allowed     int  // polls that may still be skipped
	byKbhit     bool // kbhit has found nothing, which sees more than bioskey does
	skipsDelays bool
	afterPoll   bool // the last call was the poll that the machine has seen

	// What has been skipped: rounds of a poll and a delay, and then more polls.
	rounds       int
	milliseconds uint16
	polls        int
}

// withQuietPolls puts the fast path, if a call has one, before its usual routine.
func (p *Process) withQuietPolls(name string, usual vm.Routine) vm.Routine {
	switch name {
	case "kbhit":
		return func(m *vm.Machine) {
			if !p.quiet.byKbhit || !p.quiet.skipPoll(m) {
				p.poll(usual, true)
			}
		}
	case "bioskey", "_bios_keybrd":
		return func(m *vm.Machine) {
			command := bios.Command(m.Word(m.StackPointer()) &^ enhancedKeyboard)
			if command != bios.Peek {
				usual(m)
			} else if !p.quiet.skipPoll(m) {
				p.poll(usual, false)
			}
		}
	case "delay":
		return func(m *vm.Machine) {
			if !p.quiet.skipDelay(m.Word(m.StackPointer())) {
				p.delayAfterPoll(usual)
			}
		}
	}
	return usual
}

func (q *quietPolls) skipPoll(m *vm.Machine) (skipped bool) {
	if q.allowed == 0 {
		return false
	}
	q.allowed--
	q.polls++
	m.SetResult(0)
	return true
}

func (q *quietPolls) skipDelay(milliseconds uint16) (skipped bool) {
	endsRound := q.skipsDelays && q.polls == 1 && (q.rounds == 0 || q.milliseconds == milliseconds)
	if !endsRound {
		return false
	}
	q.rounds++
	q.milliseconds = milliseconds
	q.polls = 0
	return true
}

// poll makes a poll that the machine sees, and notes how many may be skipped after it.
func (p *Process) poll(usual vm.Routine, isKbhit bool) {
	p.CatchUp()
	inputs := p.Promise().Inputs
	usual(p.vm)
	promise := p.Promise()
	foundNothing := p.invocation.result == 0 && promise.Inputs == inputs
	if !foundNothing || promise.Steps == 0 {
		return
	}
	p.quiet = quietPolls{
		allowed:     max(promise.Polls-1, 0), // the last would be a wait
		byKbhit:     isKbhit,
		skipsDelays: !p.Rule.CountsDelays(),
		afterPoll:   true,
	}
}

// delayAfterPoll makes a delay that the machine sees. The first of a loop leaves the promise standing.
func (p *Process) delayAfterPoll(usual vm.Routine) {
	before := p.quiet
	usual(p.vm)
	isFirstRound := before.afterPoll && before.rounds == 0 && before.polls == 0
	if isFirstRound && before.skipsDelays {
		before.afterPoll = false
		p.quiet = before
	}
}

// CatchUp tells the machine of the polls and delays that were skipped. It must be called when the program has ended.
func (p *Process) CatchUp() {
	if p.quiet == (quietPolls{}) {
		return
	}
	skipped := p.quiet
	p.quiet = quietPolls{}
	each := time.Duration(skipped.milliseconds) * time.Millisecond
	if skipped.rounds > 1 {
		p.Rounds(skipped.rounds-1, each)
	}
	if skipped.rounds > 0 {
		p.Rounds(1, each) // by itself, since the step rule counts the delays since the last poll that it has seen
	}
	if skipped.polls > 0 {
		p.BIOS.Bioskey(bios.Peek)
		p.CountPolls(skipped.polls - 1)
	}
}
