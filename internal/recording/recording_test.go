package recording

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/textfile"
)

func read(text string) (Recording, error) {
	return parse("my.keys", textfile.Decode([]byte(text)).Content, true)
}

func written(rec Recording) string {
	var text strings.Builder
	rec.Write(&text)
	return text.String()
}

// Files of version 1 are in users' hands: this text must always read as it does now.
func TestVersion1(t *testing.T) {
	const text = "version 1\ngame console-first\nseed 7\nfair-food\nspeed 90\ndemo\n0 up\n3 0x1950\n3 esc\n9 end\n"
	want := Recording{
		Setup{ConsoleFirst, 7, true, 90 * time.Millisecond, true},
		[]Event{Press(0, bios.KeyUp), Press(3, 0x1950), Press(3, bios.KeyEsc)}, 9,
	}
	if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got := written(want); got != text {
		t.Errorf("it is written as\n%s", got)
	}
}

func TestVersion2HasTheMouse(t *testing.T) {
	const text = "version 2\n0 up\n3 mouse 10 479 left middle\n3 mouse 0 0\n"
	want := []Event{
		Press(0, bios.KeyUp),
		{Step: 3, Input: Input{IsMouse: true, X: 10, Y: 479, Buttons: LeftButton | MiddleButton}},
		{Step: 3, Input: Input{IsMouse: true}},
	}
	got, err := parse("my.keys", text, false)
	if err != nil || !reflect.DeepEqual(got.Events, want) || written(got) != text {
		t.Errorf("got %+v, %v", got, err)
	}
}

const version3 = `version 3
0 up
0+1200 mouse 1 2 left
0+30000 nothing
1 shift left-shift ctrl
1 shift
2 press alt
2 press left 0x7300
2+1 release 0x1e
2 end
`

func TestVersion3HasPollsReleasesAndTheShiftState(t *testing.T) {
	want := []Event{
		Press(0, bios.KeyUp),
		{0, 1200, Input{IsMouse: true, X: 1, Y: 2, Buttons: LeftButton}},
		{0, 30000, Input{}},
		{1, 0, ShiftChange(bios.LeftShift | bios.Ctrl)},
		{1, 0, ShiftChange(0)},
		{2, 0, KeyDown(0x38, bios.NoKey)},
		{2, 0, KeyDown(0x4b, 0x7300)},
		{2, 1, KeyUp(0x1e)},
	}
	got, err := parse("my.keys", version3, false)
	if err != nil || !reflect.DeepEqual(got.Events, want) || written(got) != version3 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheLowestVersionIsWritten(t *testing.T) {
	for line, want := range map[string]string{
		"1+0 up": "1", "1 press up up": "1", "1 mouse 1 1": "2",
		"1+1 up": "3", "1 nothing": "3", "1 shift": "3", "1 press up": "3", "1 release up": "3", "1 press up p": "3",
	} {
		rec, err := parse("my.keys", "version 3\n"+line, false)
		if err != nil || !strings.HasPrefix(written(rec), "version "+want) {
			t.Errorf("%q: %v\n%s", line, err, written(rec))
		}
	}
}

func TestAStepIsCutWithAllItsPolls(t *testing.T) {
	rec, _ := parse("my.keys", version3, false)
	if before, until := rec.Before(1), rec.Until(0); len(before.Events) != 3 || len(until.Events) != 3 {
		t.Errorf("before step 1 come %v, and until step 0 %v", before.Events, until.Events)
	}
}

func TestWithoutPolls(t *testing.T) {
	rec, _ := parse("my.keys", "version 3\n0 up\n0+5 p\n1 esc\n1+9 nothing\n1 end", false)
	var got []string
	for _, simpler := range rec.WithoutPolls() {
		got = append(got, fmt.Sprint(simpler.Events, simpler.End))
	}
	if want := []string{"[0 up 0 p 1 esc] 1", "[0 up 0 p 1 esc] 2", "[0 up 1 p 1 esc] 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestFilesAsPeopleTypeThem(t *testing.T) {
	want := Recording{Setup{Game: Board, Seed: 1}, []Event{Press(3, bios.KeyDown), Press(4, 0x1e61)}, NoEnd}
	for _, text := range []string{
		"game board\n3 down\n4 0x1e61\n",
		"\ufeffGAME Board\r\n\r\n3\tDOWN\r\n  004   0X1E61",
		"# mine\ngame board # the DOS one\n3 down#turn\n4 0x1e61\n\x1a",
		"game\u00a0board\r３　ｄｏｗｎ　＃ 转弯\r4 0x1e61\r",
	} {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestBadLinesGetFileLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "my.keys:1: no game is named",
		"game chess":                           `my.keys:1: unknown game "chess"`,
		"version 4\nwhatever":                  "my.keys:1: the file has format version 4",
		"version 0":                            `my.keys:1: version "0" is not`,
		"game board\ngame console":             "my.keys:2: game is already given on line 1",
		"game board\nfair-food":                "my.keys:2: fair-food is for the console games",
		"game board\ndemo no":                  "my.keys:2: demo takes no value",
		"game board\nseed 4294967296":          `my.keys:2: seed "4294967296" is not`,
		"game board\nspeed 0":                  `my.keys:2: speed "0" is not`,
		"game board\nup 3":                     `my.keys:2: "up" is neither a step number nor a setting`,
		"game board\n\n5 up\n4 up":             "my.keys:4: step 4 is out of order: it follows step 5",
		"game board\n5 up\n4 end":              "my.keys:3: step 4 is out of order",
		"game board\n5 end\n5 up":              "my.keys:3: no step may follow the end",
		"game board\n5 jump":                   `my.keys:2: unknown key "jump"`,
		"game board\n5 0x0":                    `my.keys:2: key "0x0" is not`,
		"game board\n5 0x12345":                `my.keys:2: key "0x12345" is not`,
		"game board\n5 mouse 1 2":              `my.keys:2: the mouse needs the line "version 2"`,
		"version 2\n5 mouse 640 2":             `my.keys:2: x "640" is not`,
		"version 2\n5 mouse 1":                 "my.keys:2: the mouse has no place",
		"version 2\n5 mouse 1 2 fire":          `my.keys:2: unknown mouse button "fire"`,
		"version 2\n5+1 up":                    `my.keys:2: a count of polls after the step needs the line "version 3"`,
		"version 2\n5 release up":              `my.keys:2: "release" needs the line "version 3"`,
		"version 3\n5+ up":                     `my.keys:2: the count of polls "" is not`,
		"version 3\n+5 up":                     `my.keys:2: step "+5" is not`,
		"version 3\n5+2 up\n5 up":              "my.keys:3: step 5 is out of order: it follows step 5+2",
		"version 3\n5+2 end":                   `my.keys:2: the end has no count of polls; write "5+2 nothing"`,
		"version 3\n5 press":                   "my.keys:2: no key is pressed",
		"version 3\n5 release":                 "my.keys:2: no key is released",
		"version 3\n5 release 0x1e61":          "or a scan code from 0x01 to 0x7f",
		"version 3\n5 shift meta":              `my.keys:2: unknown shift key "meta"`,
		"version 3\n5 nothing more":            `my.keys:2: "more" follows`,
		"game board\n5":                        "my.keys:2: step 5 has no key",
		"game board\n5 up down":                `my.keys:2: "down" follows the key`,
		"game board\n-1 up":                    `my.keys:2: step "-1" is not`,
		"game board\n99999999999999999999 end": "the limit of 10000000",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("version 1\ngame console\nseed 3\nfair-food\nspeed 9\n1 left\n1 enter\n2 0x1950 # c\n5 end\n")
	f.Add("version 2\ngame board\n1 mouse 3 4 left\n")
	f.Add("game board\n" + version3)
	f.Add("\xff\xfeg\x00a\x00m\x00e\x00")
	f.Fuzz(func(t *testing.T, text string) {
		rec, err := read(text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "my.keys:") {
				t.Errorf("the error names no place: %v", err)
			}
			return
		}
		if again, err := read(written(rec)); err != nil || !reflect.DeepEqual(again, rec) {
			t.Errorf("%+v comes back as %+v, %v", rec, again, err)
		}
	})
}
