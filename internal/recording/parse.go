package recording

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"bgisnake/bios"
	"bgisnake/internal/crand"
	"bgisnake/internal/textfile"
)

// Load reads a .keys file. An error names the file, the line and the cause.
func Load(path string) (Recording, error) { return load(path, true) }

// LoadForProgram is [Load] for keys that go to a C program, so the file need not name a game.
func LoadForProgram(path string) (Recording, error) { return load(path, false) }

func load(path string, needsGame bool) (Recording, error) {
	text, err := textfile.Read(path, MaxFileSize)
	if err != nil {
		return Recording{}, err
	}
	return parse(path, text.Content, needsGame)
}

type parser struct {
	Recording
	settings map[string]int // the line of each setting seen so far
	line     int
	hasMouse bool // the file's version has it
}

func parse(name, text string, needsGame bool) (Recording, error) {
	p := parser{Recording: Recording{Setup: Setup{Seed: crand.Unseeded}, End: NoEnd}, settings: map[string]int{}}
	// Folding the width takes in what a Chinese input method types for digits and spaces.
	for line := range strings.Lines(strings.ToLower(width.Fold.String(text))) {
		p.line++
		line, _, _ = strings.Cut(line, "#")
		if err := p.parseLine(strings.Fields(line)); err != nil {
			return Recording{}, fmt.Errorf("%s:%d: %w", name, p.line, err)
		}
	}
	switch {
	case p.Game == "" && needsGame:
		return Recording{}, errNoGame(name)
	case p.Game == Board && p.FairFood:
		return Recording{}, fmt.Errorf("%s:%d: fair-food is for the console games only", name, p.settings["fair-food"])
	}
	return p.Recording, nil
}

// errNoGame does not simply ask for a game line, since that would turn a recording in delays into another game.
func errNoGame(name string) error {
	return fmt.Errorf(`%[1]s:1: no game is named, so a step of this file is one delay of a C program
To play it:                        bgisnake run SOURCE --keys %[1]s
To count a listing's moves anew:   bgisnake run SOURCE --keys %[1]s --record NEW.keys
If you wrote it by hand, in moves: start it with "game board", "game console" or "game console-first"`, name)
}

func (p *parser) parseLine(words []string) error {
	switch {
	case len(words) == 0:
		return nil
	case strings.ContainsAny(words[0][:1], "0123456789+-"):
		return p.parseEvent(words)
	}
	if earlier, ok := p.settings[words[0]]; ok {
		return fmt.Errorf("%s is already given on line %d", words[0], earlier)
	}
	p.settings[words[0]] = p.line
	return p.parseSetting(words[0], strings.Join(words[1:], " "))
}

func (p *parser) parseSetting(name, value string) (err error) {
	var number uint64
	switch name {
	case "version":
		if number, err = parseNumber(name, value, 1, math.MaxUint32); number > mouseVersion {
			err = fmt.Errorf("the file has format version %d, and this bgisnake reads up to version %d; it needs a newer bgisnake", number, mouseVersion)
		}
		p.hasMouse = number == mouseVersion
	case "game":
		p.Game, err = ParseGame(value)
	case "seed":
		p.Seed, err = ParseSeed(value)
	case "speed":
		p.Speed, err = ParseSpeed(value)
	case "fair-food":
		p.FairFood, err = true, noValue(name, value)
	case "demo":
		p.Demo, err = true, noValue(name, value)
	default:
		err = fmt.Errorf("%.40q is neither a step number nor a setting (version, game, seed, speed, fair-food, demo)", name)
	}
	return err
}

func noValue(name, value string) error {
	if value != "" {
		return fmt.Errorf("%s takes no value, but has %.40q", name, value)
	}
	return nil
}

func (p *parser) parseEvent(words []string) error {
	step, err := ParseStep(words[0])
	switch {
	case err != nil:
		return err
	case len(words) == 1:
		return fmt.Errorf("step %d has no key; a line is STEP KEY", step)
	case len(words) > 2 && words[1] != "mouse":
		return fmt.Errorf("%.40q follows the key; a line is STEP KEY, and a comment starts with #", words[2])
	case p.End != NoEnd:
		return errors.New("no step may follow the end line")
	case len(p.Events) > 0 && step < p.Events[len(p.Events)-1].Step:
		return fmt.Errorf("step %d is out of order: it follows step %d", step, p.Events[len(p.Events)-1].Step)
	case words[1] == "end":
		p.End = step
		return nil
	case words[1] == "mouse":
		input, err := p.parseMouse(words[2:])
		p.Events = append(p.Events, Event{step, input})
		return err
	}
	key, err := parseKey(words[1])
	p.Events = append(p.Events, Press(step, key))
	return err
}

func (p *parser) parseMouse(words []string) (Input, error) {
	const lastColumn, lastRow = 639, 479
	switch {
	case !p.hasMouse:
		return Input{}, fmt.Errorf("the mouse needs the line \"version %d\" above it", mouseVersion)
	case len(words) < 2:
		return Input{}, errors.New("the mouse has no place; a line is STEP mouse X Y, and then the buttons that are down")
	}
	x, xErr := parseNumber("x", words[0], 0, lastColumn)
	y, yErr := parseNumber("y", words[1], 0, lastRow)
	input := Input{IsMouse: true, X: int16(x), Y: int16(y)}
	for _, name := range words[2:] {
		button := slices.Index(buttonNames, name)
		if button < 0 {
			return Input{}, fmt.Errorf("unknown mouse button %.40q; use left, right or middle", name)
		}
		input.Buttons |= 1 << button
	}
	return input, cmp.Or(xErr, yErr)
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
	return bios.NoKey, fmt.Errorf("unknown key %.40q; use up, down, left, right, esc, p, space, enter, or a bioskey code such as 0x1950", word)
}

// ParseStep reads a step number.
func ParseStep(word string) (Step, error) {
	number, err := parseNumber("step", word, 0, uint64(MaxStep))
	return Step(number), err
}

// ParseSeed reads a seed.
func ParseSeed(word string) (crand.Seed, error) {
	number, err := parseNumber("seed", word, 0, math.MaxUint32)
	return crand.Seed(number), err
}

// ParseSpeed reads the milliseconds that a move takes.
func ParseSpeed(word string) (time.Duration, error) {
	number, err := parseNumber("speed", word, 1, uint64(MaxSpeed.Milliseconds()))
	return time.Duration(number) * time.Millisecond, err
}

func parseNumber(name, word string, least, most uint64) (uint64, error) {
	number, err := strconv.ParseUint(word, 10, 64)
	if err != nil || number < least || number > most {
		return 0, fmt.Errorf("%s %.40q is not a whole number from %d to the limit of %d", name, word, least, most)
	}
	return number, nil
}
