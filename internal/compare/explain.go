package compare

import (
	"image"
	"slices"
	"strings"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// A Difference is the first frame in which a C program and a port differ.
type Difference struct {
	Step    recording.Step
	C, Port Side
	// Region holds the pixels that differ, of which there are Pixels.
	Region image.Rectangle
	Pixels int
	// Keys is a short game that shows the same difference at the same step.
	Keys recording.Recording
}

// A Side is what one of the two did.
type Side struct {
	Screen *image.Paletted
	// Call is its first drawing call that the other side did not make, or nil if it made no more.
	Call *machine.Call
}

func explain(program machine.Program, rec recording.Recording, p parting) (*Difference, error) {
	rec.End = p.step
	portScreen, portCalls, keys, err := observe(machine.Port(rec.Setup), rec, p)
	if err != nil {
		return nil, err
	}
	cScreen, cCalls, _, err := observe(program, rec, p)
	if err != nil {
		return nil, err
	}
	same := 0
	for same < min(len(cCalls), len(portCalls)) && sameCall(cCalls[same], portCalls[same]) {
		same++
	}
	d := &Difference{Step: p.step, C: Side{cScreen, first(cCalls[same:])}, Port: Side{portScreen, first(portCalls[same:])}}
	for i, pixel := range cScreen.Pix {
		if pixel != portScreen.Pix[i] {
			x, y := i%cScreen.Stride, i/cScreen.Stride
			d.Region = d.Region.Union(image.Rect(x, y, x+1, y+1))
			d.Pixels++
		}
	}
	if !reproduces(program, keys, p) {
		keys = rec // the C program needed keys that the port never read
	}
	d.Keys = shorten(program, keys, p)
	return d, nil
}

func sameCall(a, b machine.Call) bool {
	return a.Name == b.Name && a.Text == b.Text && slices.Equal(a.Numbers, b.Numbers)
}

func first(calls []machine.Call) *machine.Call {
	if len(calls) == 0 {
		return nil
	}
	return &calls[0]
}

// maxCalls bounds the memory that one frame's calls take.
const maxCalls = 10_000

// observe runs one side up to the parting. It returns the screen there, the
// calls since the last frame that agreed, and the keys that were read.
func observe(program machine.Program, rec recording.Recording, p parting) (*image.Paletted, []machine.Call, recording.Recording, error) {
	var calls []machine.Call
	frames := 0
	recorder := &machine.Recorder{Player: machine.NewScript(rec), Setup: rec.Setup}
	m, err := machine.Run(program, recorder, machine.Observers{
		OnCall: func(_ *machine.Machine, call machine.Call) {
			if frames == p.agreed && len(calls) < maxCalls {
				calls = appendCall(calls, call)
			}
		},
		OnFrame: func(*machine.Machine, machine.Frame) error {
			if frames++; frames > p.agreed {
				return machine.ErrStop
			}
			return nil
		},
	})
	keys := recorder.Recording(m)
	keys.End = p.step
	return m.Screen.Image(), calls, keys, err
}

// appendCall joins the pieces of a printed line, since cout prints each operand by itself.
func appendCall(calls []machine.Call, call machine.Call) []machine.Call {
	const longestLine = 1000
	if len(calls) > 0 && call.Name == "print" {
		if last := &calls[len(calls)-1]; last.Name == "print" && !strings.HasSuffix(last.Text, "\n") && len(last.Text) < longestLine {
			last.Text += call.Text
			return calls
		}
	}
	return append(calls, call)
}
