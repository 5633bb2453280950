package explore

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/coverage"
	"bgisnake/internal/keyboard"
)

// If a program compares a number that it could have made of the last input, another input may take the other branch.

// An encoding is a way in which programs make a number of an input.
type encoding struct {
	form   form
	encode func(action) int32
	// variants returns the actions to choose another from, the likeliest first. They aim at a number.
	variants func(a action, aim int32) []action
}

var encodings = slices.Concat(keyEncodings(), lineEncodings(), clickEncodings())

func keyEncodings() (list []*encoding) {
	keys := sync.OnceValue(keyboard.Keys)
	variants := func(a action, _ int32) (actions []action) {
		for _, a.key = range keys() {
			actions = append(actions, a)
		}
		return actions
	}
	for _, encode := range []func(bios.Key) int32{
		func(key bios.Key) int32 { return int32(key.Char()) },
		func(key bios.Key) int32 { return int32(key) },
		func(key bios.Key) int32 { return int32(key.ScanCode()) },
		func(key bios.Key) int32 { return unicode.ToUpper(rune(key.Char())) },
		func(key bios.Key) int32 { return unicode.ToLower(rune(key.Char())) },
		func(key bios.Key) int32 { return int32(key.Char()) - '0' },
		func(key bios.Key) int32 { return int32(key.Char()) - 'a' },
	} {
		list = append(list, &encoding{asKey, func(a action) int32 { return encode(a.key) }, variants})
	}
	return list
}

func lineEncodings() []*encoding {
	number := encoding{form: asLine}
	number.encode = func(a action) int32 {
		value, _ := strconv.ParseInt(a.line, 10, 32) // a word is 0, as it is to atoi
		return int32(value)
	}
	number.variants = func(a action, aim int32) (actions []action) {
		for _, value := range []int{int(aim), int(aim) - 1, int(aim) + 1} {
			a.line = strconv.Itoa(value)
			actions = append(actions, a)
		}
		return actions
	}

	initial := encoding{form: asLine}
	initial.encode = func(a action) int32 { return int32((a.line + "\n")[0]) }
	initial.variants = func(a action, _ int32) (actions []action) {
		for char := '!'; char <= '~'; char++ {
			a.line = string(char)
			actions = append(actions, a)
		}
		return actions
	}
	return []*encoding{&number, &initial}
}

// clickEncodings has a coordinate as a pixel, as the driver gives it in text mode, and as a cell from 0 and from 1.
func clickEncodings() (list []*encoding) {
	const cellWidth, cellHeight, driversCell = 8, 16, 8
	for _, axis := range []struct {
		of           func(*action) *int
		pixels, cell int
	}{
		{func(a *action) *int { return &a.point.X }, bgi.Width, cellWidth},
		{func(a *action) *int { return &a.point.Y }, bgi.Height, cellHeight},
	} {
		variants := func(a action, _ int32) (actions []action) {
			for pixel := range axis.pixels {
				*axis.of(&a) = pixel
				actions = append(actions, a)
			}
			return actions
		}
		for _, encode := range []func(pixel int) int{
			func(pixel int) int { return pixel },
			func(pixel int) int { return pixel / axis.cell * driversCell },
			func(pixel int) int { return pixel / axis.cell },
			func(pixel int) int { return pixel/axis.cell + 1 },
		} {
			valueOf := func(a action) int32 { return int32(encode(*axis.of(&a))) }
			list = append(list, &encoding{asClick, valueOf, variants})
		}
	}
	return list
}

// A clue is what a branch has been looking for in an input. Each is followed only once.
type clue struct {
	branch   coverage.Point
	encoding *encoding // nil for a text
	number   int32
	text     string
	// keysTyped is the length of what stood in the place of the text, if that was read key by key.
	keysTyped int
}

// A hint is a clue where it was found.
type hint struct {
	clue
	comparison coverage.Comparison
	isLeft     bool // the operand that may have come from the input
	action     int
	at         position
}

func (h hint) form() form {
	switch {
	case h.keysTyped > 0:
		return asKey
	case h.encoding == nil:
		return asLine
	}
	return h.encoding.form
}

// follow returns a plan like the one in which the hint was found, but with the input that the branch has looked for.
func (h hint) follow(old plan) (_ plan, found bool) {
	a := old.actions[h.action]
	switch {
	case h.encoding != nil:
		a, found = h.nearestVariant(a)
		return old.with(h.action, h.action+1, h.at, a), found
	case strings.ContainsFunc(h.text, isUntypable):
		return old, false
	case h.keysTyped == 0:
		a.line = h.text
		return old.with(h.action, h.action+1, h.at, a), true
	}
	var keys []action
	for _, char := range []byte(h.text + "\r") {
		keys = append(keys, action{moves: a.moves, key: bios.KeyOf(char)})
		a.moves = 1
	}
	return old.with(h.action, h.at.actions, h.at, keys...), true
}

// nearestVariant returns the action nearest to a given one that would have taken the other branch.
func (h hint) nearestVariant(old action) (best action, found bool) {
	var smallestGap int64
	for _, variant := range h.encoding.variants(old, h.number) {
		c := h.comparison
		if h.isLeft {
			c.Left = h.encoding.encode(variant)
		} else {
			c.Right = h.encoding.encode(variant)
		}
		if c.Holds() != h.comparison.Holds() && (!found || c.Gap() < smallestGap) {
			best, smallestGap, found = variant, c.Gap(), true
		}
	}
	return best, found
}

func isUntypable(char rune) bool { return char < ' ' || char > '~' }
