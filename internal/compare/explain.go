package compare

import (
	"context"
	"image"

	"bgisnake/internal/calllog"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
)

// A Difference is the first frame in which two sides differ.
type Difference struct {
	Step  recording.Step
	Views [2]View
	// Region holds the pixels that differ, of which there are Pixels.
	Region image.Rectangle
	Pixels int
	// Late, if not nil, says that one side shows the same picture as the other, and only later.
	Late *Lateness
	// Keys is a short game that shows the same difference at the same step.
	Keys recording.Recording
	// BySteps, if not nil, says that Keys counts polls, so the sides may differ only in how often they poll.
	BySteps *BySteps
	// Mistakes are those that each side has made before it.
	Mistakes [2][]machine.Mistake
}

// A Lateness is the step at which one of the sides shows a picture.
type Lateness struct {
	Side int
	Step recording.Step
}

// A View is what one of the two sides did.
type View struct {
	Side
	// Screen is what it showed, in a phase of text mode's blinking in which the sides differ.
	Screen *image.Paletted
	// Call is its first drawing call that the other side did not make, or nil if it made no more.
	// If the other side logs no calls, it is nil too.
	Call *calllog.Call

	phases phases
	calls  []calllog.Call // since the last frame that agreed
	given  int            // of the recording's events
}

// phases are the looks of one screen: with all that blinks, with only the cursor, and with only the characters.
type phases [3]*image.Paletted

func (p *phases) copyFrom(s *screen.Screen) {
	for i := range p {
		p[i] = screen.CopyPicture(p[i], s.Picture())
	}
	s.DrawCursor(p[0])
	s.Blink(p[1])
}

func (p Pair) explain(ctx context.Context, rec recording.Recording, at mismatch) (*Difference, error) {
	whole := rec
	// A picture that stands during a delay is shown after that step's keys, so the run needs one step more.
	rec.End = min(rec.End, at.step+1)
	d := &Difference{Step: at.step, Mistakes: at.mistakes}
	for i, side := range p.Sides {
		var err error
		d.Views[i], err = observe(ctx, side, rec, at)
		if err != nil {
			return nil, err
		}
	}
	for i, f := range at.pictures {
		if f.step > at.step && f != noPicture && f.fingerprint == at.pictures[1-i].fingerprint {
			d.Late = &Lateness{i, f.step}
		}
	}
	d.findPixels()
	if p.Sides[0].LogsCalls && p.Sides[1].LogsCalls {
		d.findCalls()
	}
	rec.Events = eventsUsed(rec.Events, max(d.Views[0].given, d.Views[1].given), at.step)
	d.Keys = p.shorten(ctx, p.dropPolls(ctx, rec, at), at)
	if d.Keys.CountsPolls() {
		d.BySteps = p.playBySteps(ctx, whole)
	}
	return d, context.Cause(ctx)
}

func (d *Difference) findPixels() {
	a, b := &d.Views[0], &d.Views[1]
	for phase := 0; phase < len(a.phases) && d.Pixels == 0; phase++ {
		a.Screen, b.Screen = a.phases[phase], b.phases[phase]
		for i := range a.Screen.Pix {
			if d.differsAt(i) {
				x, y := i%a.Screen.Stride, i/a.Screen.Stride
				d.Region = d.Region.Union(image.Rect(x, y, x+1, y+1))
				d.Pixels++
			}
		}
	}
}

func (d *Difference) differsAt(i int) bool {
	return screen.DiffersAt(d.Views[0].Screen, d.Views[1].Screen, i)
}

func (d *Difference) findCalls() {
	a, b := d.Views[0].calls, d.Views[1].calls
	same := 0
	for same < min(len(a), len(b)) && a[same].Equal(b[same]) {
		same++
	}
	for i := range d.Views {
		view := &d.Views[i]
		if same < len(view.calls) {
			view.Call = &view.calls[same]
		}
	}
}

// maxCalls bounds the memory that one frame's calls take.
const maxCalls = 10_000

// observe runs one side up to the mismatch.
func observe(ctx context.Context, side Side, rec recording.Recording, at mismatch) (View, error) {
	view, pictures := View{Side: side}, 0
	program, err := side.Program(ctx, rec.Setup, func(call calllog.Call) {
		if pictures == at.agreed && len(view.calls) < maxCalls {
			view.calls = calllog.Append(view.calls, call)
		}
	})
	if err != nil {
		return view, err
	}
	view.phases.copyFrom(screen.New(program.Platform))
	script := machine.NewScript(rec)
	observers := onNewPictures(program.Platform, at.pauses, func(s *screen.Screen, f timedPicture) error {
		if f.step > at.step { // at the mismatch this side still showed the picture before
			return machine.ErrStop
		}
		pictures++
		if pictures >= at.agreed {
			view.phases.copyFrom(s)
		}
		if pictures > at.agreed {
			return machine.ErrStop
		}
		return nil
	})
	m, err := machine.Run(ctx, program, script, observers)
	view.given = script.Given()
	if m.Step > at.step { // whatever went wrong came after the difference
		return view, nil
	}
	return view, err
}
