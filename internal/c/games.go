package c

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"

	"bgisnake/bios"
	"bgisnake/internal/crand"
	"bgisnake/internal/recording"
)

var (
	arrows   = []bios.Key{bios.KeyUp, bios.KeyLeft, bios.KeyDown, bios.KeyRight}
	menuKeys = []bios.Key{bios.KeyEnter, bios.KeySpace, 0x0231, bios.KeyEnter}
	// testedNumber is a number that the source compares with, or gives a name to.
	testedNumber = regexp.MustCompile(`(?:[=!]=|\bcase|#\s*define\s+\w+\s)\s*\(?\s*(0[xX][[:xdigit:]]+|\d+)\b`)
)

// testedKeys returns the keys that the program seems to test for, by their characters or their bioskey codes.
func (r Reading) testedKeys() (keys []bios.Key) {
	_, chars := r.Literals()
	var codes []bios.Key
	for _, match := range testedNumber.FindAllStringSubmatch(r.Code, -1) {
		if number, err := strconv.ParseUint(match[1], 0, 16); err == nil && number > 0xff {
			codes = append(codes, bios.Key(number))
		} else if number == 8 || number == 13 || number >= 27 && number < 127 {
			chars = append(chars, byte(number))
		}
	}
	const lastScanCode, lastTypewriterKey = 0x53, 0x39
	for scan := range bios.ScanCode(lastScanCode + 1) {
		for _, shift := range []bios.ShiftState{0, bios.LeftShift} {
			key := bios.Translate(scan, shift)
			typed := scan <= lastTypewriterKey && key.Char() != 0 && slices.Contains(chars, key.Char())
			if (typed || slices.Contains(codes, key)) && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// GenerateGame returns game number index of the endless series that seed stands for, for a program that is
// neither listing: keys that get through menus, and then arrows and the keys that the source tests for.
func (r Reading) GenerateGame(seed crand.Seed, index int) recording.Recording {
	const steps = 200
	random := rand.New(rand.NewPCG(uint64(seed), uint64(index)))
	rec := recording.Recording{Setup: recording.Setup{Seed: crand.Unseeded}, End: steps}
	if index > 0 {
		rec.Seed = crand.Seed(random.Uint32N(1 << 16))
	}
	tested := r.testedKeys()
	ways := slices.DeleteFunc(slices.Clone(tested), func(key bios.Key) bool { return key == bios.KeyEsc })
	press := func(step recording.Step, from ...[]bios.Key) {
		keys := from[random.IntN(len(from))]
		if len(keys) == 0 {
			keys = from[0]
		}
		rec.Events = append(rec.Events, recording.Press(step, keys[random.IntN(len(keys))]))
	}
	// A program that waits takes the next key whatever its step, so these need not come at the right time.
	for range 1 + index%4 {
		press(0, menuKeys, menuKeys, ways)
	}
	for step := recording.Step(2); step < steps; step += recording.Step(1 + random.IntN(8)) {
		if step < steps*3/4 {
			press(step, arrows, arrows, ways, ways, menuKeys)
		} else {
			press(step, arrows, tested, menuKeys)
		}
	}
	return rec
}
