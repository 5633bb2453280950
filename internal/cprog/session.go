package cprog

import (
	"context"
	"errors"
	"fmt"
	"time"

	"bgisnake/bgi"
	"bgisnake/internal/machine"
	"bgisnake/internal/tty"
)

// A session serves the calls of one run of a program.
type session struct {
	*machine.Machine
	Options
	path string
	pipe pipe

	watchdog *time.Timer
	calls    int // since the watchdog was last fed
	line     int // of the last call that had one

	mode       videoMode
	ink, paper bgi.Color     // of conio's printing
	stillTime  time.Duration // spent in delay since the last drawing
}

func newSession(m *machine.Machine, path string, options Options) *session {
	if !m.TextFrames {
		m.Console.SetMode(tty.TextRows)
	}
	return &session{Machine: m, Options: options, path: path, ink: bgi.LightGray}
}

// errHungUp means that the program is gone, or must go, without having said goodbye.
var errHungUp = errors.New("hung up")

func (s *session) serve(ctx context.Context) error {
	var r request
	for ctx.Err() == nil {
		switch err := s.pipe.read(&r); {
		case errors.Is(err, errGarbled):
			return s.garbled()
		case err != nil:
			return errHungUp
		case string(r.name) == "exit":
			return nil
		}
		answer, err := s.dispatch(&r)
		if err != nil {
			return err
		}
		if r.wantsReply && s.pipe.write(answer) != nil {
			break
		}
	}
	return errHungUp
}

func (s *session) dispatch(r *request) (reply, error) {
	if wait, ok := waitingCalls[string(r.name)]; ok {
		// The player may take any time over these; that is not the program's fault.
		s.watchdog.Stop()
		s.settle()
		answer := wait(s, r.args)
		s.calls = 0
		s.watchdog.Reset(s.Patience)
		return answer, nil
	}
	s.calls++
	if r.line != 0 {
		s.line = r.line
	}
	if string(r.name) == "system" {
		return s.system(r)
	}
	call, ok := graphicsCalls[string(r.name)]
	if ok && s.mode != graphicsMode && !call.inTextMode {
		return reply{}, s.refuse(r, "%s is called while the screen is not in graphics mode; initgraph must come first", r.name)
	}
	if !ok {
		if call, ok = consoleCalls[string(r.name)]; !ok {
			return reply{}, s.garbled()
		}
	}
	if call.reported {
		s.stillTime = 0
		s.report(r, call.arity)
	}
	if call.refusal != nil {
		if why := call.refusal(s, r); why != "" {
			return reply{}, s.refuse(r, "%s", why)
		}
	}
	return call.do(s, r), nil
}

// A call is something that a program can ask for that takes no time.
type call struct {
	do func(*session, *request) reply
	// refusal, if not nil, says why the call cannot be served with these arguments, or "".
	refusal func(*session, *request) string
	// reported calls go to OnCall, with their first arity numbers.
	reported   bool
	arity      int
	inTextMode bool
}

// output makes a call that changes the screen, or how it will be drawn on.
func output(arity int, do func(*session, *request)) call {
	return call{reported: true, arity: arity, do: func(s *session, r *request) reply {
		do(s, r)
		return reply{}
	}}
}

func (s *session) report(r *request, arity int) {
	if s.OnCall == nil {
		return
	}
	call := machine.Call{Name: string(r.name), Numbers: append([]int(nil), r.args[:arity]...), Text: string(r.data)}
	if r.line != 0 {
		call.Place = fmt.Sprintf("line %d", r.line)
	}
	s.OnCall(s.Machine, call)
}

func (s *session) refuse(r *request, format string, args ...any) error {
	place := s.path
	if r.line != 0 {
		place = fmt.Sprintf("%s:%d", s.path, r.line)
	}
	return fmt.Errorf("%s: %s", place, fmt.Sprintf(format, args...))
}

func (s *session) garbled() error {
	return fmt.Errorf("%s: the program crashed%s: it has overwritten memory that is not its own", s.path, s.whereabouts())
}
