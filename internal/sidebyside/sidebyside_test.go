package sidebyside

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"

	"bgisnake/bgi"
	"bgisnake/internal/calllog"
	"bgisnake/internal/compare"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
	"bgisnake/internal/screen"
)

// A move is what a program does in a step, besides drawing one more pixel of a line.
type move func(m *machine.Machine) error

const steps = 100

func lineDrawer(moves map[int]move) compare.Side {
	main := func(m *machine.Machine) error {
		m.Screen.SetMode(screen.Graphics)
		for step := range steps {
			m.Screen.BGI.PutPixel(100+step, 100, bgi.White)
			if moves[step] != nil {
				if err := moves[step](m); err != nil {
					return err
				}
			}
			m.BIOS.Delay(100)
		}
		return nil
	}
	return compare.Side{Program: func(context.Context, recording.Setup, calllog.Logger) (machine.Program, error) {
		return machine.Program{Main: main}, nil
	}}
}

func putPixels(c bgi.Color, pixels ...image.Point) move {
	return func(m *machine.Machine) error {
		for _, pixel := range pixels {
			m.Screen.BGI.PutPixel(pixel.X, pixel.Y, c)
		}
		return nil
	}
}

// play compares a program that draws a line with one that makes some further moves.
func play(t *testing.T, moves map[int]move) (*Game, *compare.Difference) {
	t.Helper()
	pair := compare.Pair{Sides: [2]compare.Side{lineDrawer(nil), lineDrawer(moves)}}
	rec := recording.Recording{End: steps}
	result, err := pair.Game(t.Context(), rec)
	if err != nil {
		t.Fatal(err)
	}
	game, err := Play(t.Context(), Source{Pair: pair, Game: compare.Game{Result: result}})
	if err != nil {
		t.Fatal(err)
	}
	return game, result.Difference
}

func TestAHistoryGivesItsPicturesBackInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	g := bgi.New()
	var h history
	var pictures []*image.Paletted
	for range 30 {
		g.SetFillStyle(bgi.FillStyle(random.IntN(12)), bgi.Color(random.IntN(16)))
		g.Bar(random.IntN(700), random.IntN(500), random.IntN(700), random.IntN(500))
		g.SetBkColor(bgi.Color(random.IntN(2)))
		rows := []int{200, 350, bgi.Height}[random.IntN(3)]
		picture := g.Image().SubImage(image.Rect(0, 0, bgi.Width, rows)).(*image.Paletted)
		pictures = append(pictures, screen.CopyPicture(nil, picture))
		h.add(picture)
	}
	for _, index := range random.Perm(len(pictures)) {
		got, want := h.picture(index), pictures[index]
		if !bytes.Equal(got.Pix, want.Pix) || !slices.Equal(got.Palette, want.Palette) {
			t.Errorf("picture %d has changed", index)
		}
	}
}

func TestTheFirstDifferenceIsThatOfTheReport(t *testing.T) {
	for name, change := range map[string]move{
		"pixels":    putPixels(bgi.Red, image.Pt(5, 5), image.Pt(6, 5), image.Pt(300, 200)),
		"a palette": func(m *machine.Machine) error { m.Screen.BGI.SetBkColor(bgi.Blue); return nil },
		"a mode":    func(m *machine.Machine) error { m.Screen.SetMode(screen.Text); return nil },
	} {
		game, difference := play(t, map[int]move{40: change})
		first, found := game.FirstDifference()
		if !found {
			t.Fatalf("%s: no moment differs", name)
		}
		pixels, _ := newComparer(game.pictures(game.Moments[first])).survey()
		if step := game.Moments[first].Step; step != difference.Step || pixels != difference.Pixels {
			t.Errorf("%s: %d pixels at step %d, want %d at %d", name, pixels, step, difference.Pixels, difference.Step)
		}
	}
}

func TestSidesMayAgreeAgain(t *testing.T) {
	spot := image.Pt(5, 5)
	game, _ := play(t, map[int]move{40: putPixels(bgi.Red, spot), 43: putPixels(bgi.Black, spot)})
	var differing []recording.Step
	for _, moment := range game.Moments {
		if moment.Differs {
			differing = append(differing, moment.Step)
		}
	}
	if len(differing) != 3 || game.LastStep() < steps-1 {
		t.Errorf("the steps %v of %d differ", differing, game.LastStep())
	}
}

func TestASideThatFailsLaterKeepsItsLastPicture(t *testing.T) {
	crash := func(*machine.Machine) error { return errors.New("crash") }
	game, _ := play(t, map[int]move{10: putPixels(bgi.Red, image.Pt(5, 5)), 20: crash})
	if !game.sides[1].failed || game.sides[0].failed || game.LastStep() < steps-1 {
		t.Errorf("the game ends at step %d", game.LastStep())
	}
}

func TestOnlyThePixelsThatDifferAreMarked(t *testing.T) {
	spots := []image.Point{image.Pt(120, 110), image.Pt(122, 110), image.Pt(300, 200)}
	game, _ := play(t, map[int]move{40: putPixels(bgi.Red, spots...)})
	first, _ := game.FirstDifference()
	if _, boxes := newComparer(game.pictures(game.Moments[first])).survey(); len(boxes) != 2 {
		t.Errorf("the boxes are %v, want one for each group", boxes)
	}
	view := NewView(game, "")
	colorAt := func(side int, pixel image.Point) color.Color {
		picture, _ := view.Draw(first)
		at := pixel.Sub(view.part.Min).Add(view.screens[side].Min)
		return picture.At(at.X, at.Y)
	}
	palette := bgi.New().Image().Palette
	for side, drawn := range []bgi.Color{bgi.Black, bgi.Red} {
		view.HidesMarks = false
		if colorAt(side, spots[0]) != marked(palette[drawn]) {
			t.Errorf("side %d has no mark", side)
		}
		if colorAt(side, image.Pt(121, 110)) != palette[bgi.Black] {
			t.Errorf("side %d has a mark between the pixels", side)
		}
		view.HidesMarks = true
		if colorAt(side, spots[0]) != palette[drawn] {
			t.Errorf("side %d keeps its mark", side)
		}
	}
}

func TestAGIFShowsTheMomentsRoundTheDifference(t *testing.T) {
	game, difference := play(t, map[int]move{30: putPixels(bgi.Red, image.Pt(5, 5))})
	var file bytes.Buffer
	excerpt, err := game.WriteGIF(t.Context(), &file, 1)
	if err != nil {
		t.Fatal(err)
	}
	isRoundIt := 0 < excerpt.First && excerpt.First < difference.Step && difference.Step < excerpt.Last
	if !isRoundIt || excerpt.Last >= game.LastStep() {
		t.Errorf("it has the steps %v", excerpt)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	view := NewView(game, "")
	shown := image.NewRGBA(image.Rectangle{Max: view.Size()})
	for _, frame := range animation.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	_, last := game.momentsOfGIF()
	want, _ := view.Draw(last)
	if count := reference.DifferingPixels(shown, want); count > 0 {
		t.Errorf("its last picture differs from the window's in %d pixels", count)
	}
}

// BenchmarkPlay keeps the pictures of the longest game that a listing gets.
func BenchmarkPlay(b *testing.B) {
	rec, err := recording.Load(reference.Path("board/full-board.keys"))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		source := Source{Pair: compare.Pair{Sides: [2]compare.Side{compare.Port, compare.Port}}}
		source.Game.Recording = rec
		if _, err := Play(b.Context(), source); err != nil {
			b.Fatal(err)
		}
	}
}
