package compare

import (
	"context"
	"image"
	"slices"
	"strings"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Difference is the first frame in which two sides differ.
type Difference struct {
	Step               recording.Step
	Subject, Reference View
	// Region holds the pixels that differ, of which there are Pixels.
	Region image.Rectangle
	Pixels int
	// Keys is a short game that shows the same difference at the same step.
	Keys recording.Recording
}

// A View is what one of the two sides did.
type View struct {
	Side
	// Screen has the text cursor on it, if a player sees one.
	Screen *image.Paletted
	// Call is its first drawing call that the other side did not make, or nil if it made no more.
	// If the other side logs no calls, it is nil too.
	Call *machine.Call

	calls []machine.Call
	keys  recording.Recording // those that it read
}

func (p Pair) explain(ctx context.Context, rec recording.Recording, at mismatch) (*Difference, error) {
	// A picture that stands during a delay is shown after that step's keys, so the run needs one step more.
	if rec.End = min(rec.End, at.step+1); rec.Game != "" {
		rec.End = at.step
	}
	d := &Difference{Step: at.step}
	var err error
	if d.Reference, err = observe(ctx, p.Reference, rec, at); err != nil {
		return nil, err
	}
	if d.Subject, err = observe(ctx, p.Subject, rec, at); err != nil {
		return nil, err
	}
	if ours, theirs := d.Subject.calls, d.Reference.calls; p.Subject.LogsCalls && p.Reference.LogsCalls {
		same := 0
		for same < min(len(ours), len(theirs)) && sameCall(ours[same], theirs[same]) {
			same++
		}
		d.Subject.Call, d.Reference.Call = first(ours[same:]), first(theirs[same:])
	}
	for i := range d.Subject.Screen.Pix {
		if d.differsAt(i) {
			x, y := i%d.Subject.Screen.Stride, i/d.Subject.Screen.Stride
			d.Region = d.Region.Union(image.Rect(x, y, x+1, y+1))
			d.Pixels++
		}
	}
	d.Keys = d.Reference.keys
	if d.Keys.End = rec.End; !p.reproduces(ctx, d.Keys, at) {
		d.Keys.Events = d.Subject.keys.Events // it needed keys that the reference never read
	}
	if p.Subject.Quick && p.Reference.Quick {
		d.Keys = p.shorten(ctx, d.Keys, at)
	}
	return d, context.Cause(ctx)
}

func (d *Difference) differsAt(i int) bool {
	a, b := d.Subject.Screen, d.Reference.Screen
	return a.Pix[i] != b.Pix[i] || a.Palette[a.Pix[i]] != b.Palette[b.Pix[i]]
}

func sameCall(a, b machine.Call) bool {
	return a.Name == b.Name && a.Text == b.Text && slices.Equal(a.Args, b.Args)
}

func first(calls []machine.Call) *machine.Call {
	if len(calls) == 0 {
		return nil
	}
	return &calls[0]
}

// maxCalls bounds the memory that one frame's calls take.
const maxCalls = 10_000

// observe runs one side up to the mismatch, and notes the calls since the last frame that agreed.
func observe(ctx context.Context, side Side, rec recording.Recording, at mismatch) (View, error) {
	view, frames := View{Side: side}, 0
	recorder := &machine.Recorder{Player: machine.NewScript(rec), Setup: rec.Setup}
	count := onFrames(func(frame) error {
		if frames++; frames > at.agreed {
			return machine.ErrStop
		}
		return nil
	})
	m, err := side.play(ctx, rec.Setup, recorder, machine.Observers{
		OnCall: func(m *machine.Machine, call machine.Call) {
			if frames == at.agreed && len(view.calls) < maxCalls {
				view.calls = appendCall(view.calls, call)
			}
		},
		OnPicture: func(m *machine.Machine, picture machine.Picture) error {
			if picture.Step > at.step { // at the mismatch this side still showed the picture before
				return machine.ErrStop
			}
			err := count(m, picture)
			if frames >= at.agreed {
				view.Screen = screen.CopyPicture(view.Screen, m.Screen.Picture())
				m.Screen.DrawCursor(view.Screen)
			}
			return err
		},
	})
	if err != nil {
		return view, err
	}
	if view.keys = recorder.Recording(m); view.Screen == nil {
		view.Screen = screen.New(m.Platform).Picture()
	}
	return view, nil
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
