package terminal

import (
	"slices"
	"testing"

	"bgisnake/bios"
)

func decode(chunks ...[]byte) (keys []keystroke) {
	var d decoder
	for _, chunk := range chunks {
		keys = append(keys, d.feed(chunk)...)
	}
	return append(keys, d.flush()...)
}

func TestDecoder(t *testing.T) {
	const ctrlLeft, f1, shiftF2, f5, f10, pageUp, del = 0x7300, 0x3b00, 0x5500, 0x3f00, 0x4400, 0x4900, 0x5300
	const ctrlA, altQ, shiftTab = 0x1e01, 0x1000, 0x0f00
	for input, want := range map[string][]bios.Key{
		"\x1b[A\x1bOB":           {bios.KeyUp, bios.KeyDown},
		"\x1b[1;5D\x1b[1;2D":     {ctrlLeft, bios.KeyLeft},
		"\x1b":                   {bios.KeyEsc},
		"\x1b\x1b[C":             {bios.KeyRight}, // with Alt
		"\x1b\x1b":               {bios.KeyEsc, bios.KeyEsc},
		"\x1bOP\x1b[11~\x1b[[A":  {f1, f1, f1},
		"\x1b[1;2Q\x1b[15~":      {shiftF2, f5},
		"\x1b[21~\x1b[24~\x1b[E": {f10}, // the BIOS has no F12
		"\x1b[5~\x1b[3~":         {pageUp, del},
		"\x01\x1bq\x1b[Z":        {ctrlA, altQ, shiftTab},
		"\r\nW蛇":                 {bios.KeyEnter, bios.KeyEnter, 0x1157},
	} {
		var got []bios.Key
		for _, keystroke := range decode([]byte(input)) {
			got = append(got, keystroke.key)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %04x, want %04x", input, got, want)
		}
	}
}

func TestKeysThatQuitOrSuspend(t *testing.T) {
	for input, want := range map[string][]keystroke{
		"\x1b[\x03": {{action: quit}},
		"\x1b]\x03": {{action: quit}},
		"q\x1a":     {{action: quit}, {action: suspend}},
	} {
		got := decode([]byte(input))
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", input, got, want)
		}
	}
}

func FuzzDecoderIgnoresHowBytesAreSplit(f *testing.F) {
	f.Add([]byte("\x1b[A\x1bOB\x1b[1;5Dq\x1b"))
	f.Fuzz(func(t *testing.T, input []byte) {
		whole, split := decode(input), decode(slices.Collect(slices.Chunk(input, 1))...)
		if !slices.Equal(whole, split) {
			t.Errorf("whole %v, split %v", whole, split)
		}
	})
}
