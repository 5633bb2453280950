package sidebyside

import (
	"context"
	"image"
	"io"
	"time"

	"bgisnake/internal/export"
	"bgisnake/internal/recording"
)

// The lengths of a GIF's parts.
const (
	leadIn          = 2 * time.Second // before the first difference
	standstill      = 2 * time.Second // on it
	leadOut         = 6 * time.Second // after it
	longestAgreeing = time.Minute
)

// An Excerpt is the steps that a GIF begins and ends with.
type Excerpt struct{ First, Last recording.Step }

// momentsOfGIF returns the indices of its first and last.
func (g *Game) momentsOfGIF() (from, to int) {
	momentsIn := func(d time.Duration) int { return max(1, int(d/g.Period)) }
	last := len(g.Moments) - 1
	first, found := g.FirstDifference()
	if !found {
		return 0, min(momentsIn(longestAgreeing), last)
	}
	return max(first-momentsIn(leadIn), 0), min(first+momentsIn(leadOut), last)
}

// WriteGIF saves the seconds round the first difference, or else the game's first minute.
func (g *Game) WriteGIF(ctx context.Context, w io.Writer, scale int) (Excerpt, error) {
	view := NewView(g, "")
	animation := export.NewGIF(w, image.Rectangle{Max: view.Size()}, scale)
	first, _ := g.FirstDifference()
	from, to := g.momentsOfGIF()
	var at time.Duration
	for index := from; index <= to; index++ {
		if ctx.Err() != nil {
			return Excerpt{}, context.Cause(ctx)
		}
		picture, _ := view.Draw(index)
		err := animation.AddAsItIs(picture, at)
		if err != nil {
			return Excerpt{}, err
		}
		at += g.Period
		if index == first {
			at += standstill
		}
	}
	return Excerpt{g.Moments[from].Step, g.Moments[to].Step}, animation.Finish()
}
