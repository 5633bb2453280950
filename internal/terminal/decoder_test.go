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
	for input, want := range map[string][]keystroke{
		"\x1b[A\x1bOB":   {{key: bios.KeyUp}, {key: bios.KeyDown}},
		"\x1b[1;5D":      {{key: bios.KeyLeft}},
		"\x1b":           {{key: bios.KeyEsc}},
		"\x1b\x1b[C":     {{key: bios.KeyRight}}, // with Alt
		"\x1b\x1b":       {{key: bios.KeyEsc}, {key: bios.KeyEsc}},
		"\x1b[15~\x1bOQ": nil, // F5 and F2, whose last byte is no q
		"\x1bq":          nil,
		"\x1b[\x03":      {{action: quit}},
		"q\x1a":          {{action: quit}, {action: suspend}},
		"\r\nW蛇":         {{key: bios.KeyEnter}, {key: bios.KeyEnter}, {key: 0x1157}},
	} {
		if got := decode([]byte(input)); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", input, got, want)
		}
	}
}

func FuzzDecoderIgnoresHowBytesAreSplit(f *testing.F) {
	f.Add([]byte("\x1b[A\x1bOB\x1b[1;5Dq\x1b"))
	f.Fuzz(func(t *testing.T, input []byte) {
		if whole, split := decode(input), decode(slices.Collect(slices.Chunk(input, 1))...); !slices.Equal(whole, split) {
			t.Errorf("whole %v, split %v", whole, split)
		}
	})
}
