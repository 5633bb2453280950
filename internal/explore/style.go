package explore

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/keyboard"
	"bgisnake/internal/recording"
)

var (
	menuKeys = []bios.Key{bios.KeyEnter, bios.KeySpace, bios.KeyOf('1'), bios.KeyEnter}
	words    = []string{"y", "n", "Y", "ann", "Robert"}
)

// A vocabulary is the input that a program is known to look for.
type vocabulary struct {
	keys   []bios.Key
	lines  []string
	points []image.Point
}

func (v *vocabulary) learn(a action, f form) {
	switch f {
	case asKey:
		v.keys = appendNew(v.keys, a.key)
	case asLine:
		v.lines = appendNew(v.lines, a.line)
	case asClick:
		v.points = appendNew(v.points, a.point)
	}
}

func appendNew[T comparable](list []T, element T) []T {
	if slices.Contains(list, element) {
		return list
	}
	return append(slices.Clip(list), element)
}

// A style is a way to play, which makes random actions.
type style struct {
	vocabulary
	random     *rand.Rand
	longestGap int // in moves
	// favorites, if there are any, are the only keys that it presses.
	favorites []bios.Key
	// These are chances: that an action may be a click, and that a typed number is large, as a coordinate is.
	clicks, largeNumbers float64
}

func plainStyle(random *rand.Rand, v vocabulary) style {
	largeNumbers := pick(random, []float64{0.1, 0.6})
	return style{vocabulary: v, random: random, longestGap: 8, clicks: 0.5, largeNumbers: largeNumbers}
}

// oddStyle leaves things out and overdoes others. Only a player who never presses Left gets to the right wall.
func oddStyle(random *rand.Rand, v vocabulary) style {
	s := plainStyle(random, v)
	s.longestGap = pick(random, []int{1, 3, 8, 24, 64})
	s.clicks = pick(random, []float64{0.1, 0.5, 0.9})
	for range random.IntN(5) {
		s.favorites = append(s.favorites, pick(random, keyboard.Arrows, v.keys, v.keys))
	}
	return s
}

// actions returns those of a game, of which the first few are for menus. Esc comes only near the end.
func (s style) actions(forMenus int) []action {
	actions := make([]action, 60)
	withoutEsc := slices.DeleteFunc(slices.Clone(s.keys), func(key bios.Key) bool { return key == bios.KeyEsc })
	for i := range actions {
		a := action{moves: 1 + s.random.IntN(s.longestGap), line: s.line()}
		switch {
		case i < forMenus:
			a.key = pick(s.random, menuKeys, menuKeys, withoutEsc)
		case s.favorites != nil:
			a.key = pick(s.random, s.favorites)
		case i < len(actions)*3/4:
			a.key = pick(s.random, keyboard.Arrows, keyboard.Arrows, withoutEsc, withoutEsc, menuKeys)
		default:
			a.key = pick(s.random, keyboard.Arrows, s.keys, menuKeys)
		}
		if s.chance(s.clicks) {
			a.buttons, a.point = s.buttons(), s.point()
		}
		actions[i] = a
	}
	return actions
}

// line is mostly a number, which serves as a name too. A word where a number is read makes many a program loop.
func (s style) line() string {
	switch {
	case s.chance(0.15):
		return pick(s.random, words, s.lines, s.lines)
	case s.chance(s.largeNumbers):
		return strconv.Itoa(10 + s.random.IntN(390))
	}
	return strconv.Itoa(1 + s.random.IntN(5))
}

func (s style) buttons() recording.Buttons {
	if s.chance(0.1) {
		return recording.RightButton
	}
	return recording.LeftButton
}

// point mixes the known ones, since buttons stand in rows and columns.
func (s style) point() image.Point {
	switch {
	case s.points == nil || s.chance(0.5):
		return image.Pt(s.random.IntN(bgi.Width), s.random.IntN(bgi.Height))
	case s.chance(0.5):
		return pick(s.random, s.points)
	}
	return image.Pt(pick(s.random, s.points).X, pick(s.random, s.points).Y)
}

func (s style) chance(p float64) bool { return s.random.Float64() < p }

// pick returns an element of one of some groups, so one that is given twice is twice as likely.
// The first group stands in for an empty one.
func pick[T any](random *rand.Rand, groups ...[]T) T {
	group := groups[random.IntN(len(groups))]
	if len(group) == 0 {
		group = groups[0]
	}
	return group[random.IntN(len(group))]
}
