package recording

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bgisnake/bios"
)

// parseInput reads what follows the step on a line.
func (p *parser) parseInput(first string, rest []string) (Input, error) {
	var input Input
	var err error
	switch first {
	case "mouse":
		input, err = parseMouse(rest)
		return input, cmp.Or(p.needsVersion(mouseVersion, "the mouse"), err)
	case "press":
		input, err = parsePress(rest)
	case "release":
		input, err = parseRelease(rest)
	case "shift":
		input, err = parseShift(rest)
	case "nothing":
		err = nothingFollows(rest)
	default:
		key, err := parseKey(first)
		return Keystroke(key), cmp.Or(nothingFollows(rest), err)
	}
	return input, cmp.Or(p.needsVersion(exactVersion, strconv.Quote(first)), err)
}

func nothingFollows(rest []string) error {
	if len(rest) > 0 {
		return fmt.Errorf("%.40q follows the key; a line is STEP KEY, and a comment starts with #", rest[0])
	}
	return nil
}

func parseMouse(words []string) (Input, error) {
	const lastColumn, lastRow = 639, 479
	if len(words) < 2 {
		return Input{}, errors.New(
			"the mouse has no place; a line is STEP mouse X Y, and then the buttons that are down")
	}
	x, xErr := parseNumber("x", words[0], 0, lastColumn)
	y, yErr := parseNumber("y", words[1], 0, lastRow)
	buttons, err := parseFlags("mouse button", words[2:], buttonNames)
	return Input{IsMouse: true, Buttons: Buttons(buttons), X: int16(x), Y: int16(y)}, cmp.Or(err, xErr, yErr)
}

func parsePress(words []string) (Input, error) {
	if len(words) == 0 {
		return Input{}, errors.New(
			"no key is pressed; a line is STEP press SCAN, and then the KEY that it types, if any")
	}
	scan, scanErr := parseScanCode(words[0])
	if len(words) == 1 {
		return KeyDown(scan, bios.NoKey), scanErr
	}
	typed, err := parseKey(words[1])
	return KeyDown(scan, typed), cmp.Or(scanErr, err, nothingFollows(words[2:]))
}

func parseRelease(words []string) (Input, error) {
	if len(words) == 0 {
		return Input{}, errors.New("no key is released; a line is STEP release SCAN")
	}
	scan, err := parseScanCode(words[0])
	return KeyUp(scan), cmp.Or(err, nothingFollows(words[1:]))
}

func parseShift(words []string) (Input, error) {
	state, err := parseFlags("shift key", words, shiftNames)
	return ShiftChange(bios.ShiftState(state)), err
}

// parseFlags returns a byte with a bit set for each word. The names are those of its bits, from the lowest.
func parseFlags(what string, words, names []string) (flags uint8, err error) {
	for _, word := range words {
		bit := slices.Index(names, word)
		if bit < 0 {
			last := len(names) - 1
			choices := strings.Join(names[:last], ", ") + " or " + names[last]
			return 0, fmt.Errorf("unknown %s %.40q; use %s", what, word, choices)
		}
		flags |= 1 << bit
	}
	return flags, nil
}

func parseKey(word string) (bios.Key, error) {
	if digits, ok := strings.CutPrefix(word, "0x"); ok {
		code, err := strconv.ParseUint(digits, 16, 16)
		if err != nil || code == 0 {
			return bios.NoKey, fmt.Errorf("key %.40q is not a bioskey code from 0x0001 to 0xffff", word)
		}
		return bios.Key(code), nil
	}
	for key, name := range keyNames {
		if name == word {
			return key, nil
		}
	}
	return bios.NoKey, fmt.Errorf(
		"unknown key %.40q; use up, down, left, right, esc, p, space, enter, or a bioskey code such as 0x1950", word)
}

func parseScanCode(word string) (bios.ScanCode, error) {
	const bits = 7 // the keyboard sets the eighth for a release
	for scan, name := range scanNames {
		if name == word {
			return scan, nil
		}
	}
	digits, isHex := strings.CutPrefix(word, "0x")
	code, err := strconv.ParseUint(digits, 16, bits)
	if !isHex || err != nil || code == 0 {
		return 0, fmt.Errorf("unknown key %.40q; use up, down, left, right, esc, p, space, enter, "+
			"left-shift, right-shift, ctrl, alt, or a scan code from 0x01 to 0x7f", word)
	}
	return bios.ScanCode(code), nil
}
