package bios

import (
	"slices"
	"testing"
	"time"
)

// A fakeHost notes its calls, and answers each wait with the next of its keys.
type fakeHost struct {
	*BIOS
	keys    []Key
	calls   []string
	elapsed time.Duration
}

func newHost(keys ...Key) *fakeHost {
	h := &fakeHost{keys: keys}
	h.BIOS = New(hostSide{h})
	return h
}

type hostSide struct{ *fakeHost }

func (h hostSide) Poll() { h.calls = append(h.calls, "poll") }
func (h hostSide) Idle() { h.calls = append(h.calls, "idle") }

func (h hostSide) Wait() {
	h.calls = append(h.calls, "wait")
	h.Press(h.keys[0])
	h.keys = h.keys[1:]
}

func (h hostSide) Delay(d time.Duration) {
	h.calls = append(h.calls, "delay")
	h.elapsed += d
}

func (h *fakeHost) expectCalls(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(h.calls, want) {
		t.Errorf("the host heard %v, want %v", h.calls, want)
	}
}

func TestPeekLeavesTheKeyAndReadTakesIt(t *testing.T) {
	h := newHost()
	h.Press(KeyUp)
	got := []Key{h.Bioskey(Peek), h.Bioskey(Peek), h.Bioskey(Read), h.Bioskey(Peek), h.Bioskey(7)}
	if want := []Key{KeyUp, KeyUp, KeyUp, NoKey, NoKey}; !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
	h.expectCalls(t, "poll", "poll", "poll", "poll")
}

func TestReadWaitsUntilAKeyComes(t *testing.T) {
	h := newHost(NoKey, KeyEsc)
	if key := h.Bioskey(Read); key != KeyEsc {
		t.Errorf("got %#x", key)
	}
	h.expectCalls(t, "wait", "wait")
}

func TestTheBufferHolds15Keys(t *testing.T) {
	h := newHost()
	for key := Key(1); key <= 20; key++ {
		if kept := h.Press(key); kept != (key <= 15) {
			t.Errorf("Press of key %d = %v", key, kept)
		}
	}
	for want := Key(1); want <= 15; want++ {
		if left, got := h.Buffered(), h.Bioskey(Read); got != want || left != 16-int(want) {
			t.Errorf("got key %d of %d, want key %d", got, left, want)
		}
	}
	if h.Kbhit() {
		t.Error("a lost key is in the buffer")
	}
}

func TestGetchGivesAnArrowInTwoHalves(t *testing.T) {
	h := newHost(KeyLeft, KeyP)
	if first := h.Getch(); first != 0 || !h.Kbhit() {
		t.Errorf("the first half is %#x, and the second is not announced", first)
	}
	if second, next := h.Getch(), h.Getch(); second != 0x4b || next != 'p' {
		t.Errorf("then came %#x and %#x", second, next)
	}
}

func TestShiftFlags(t *testing.T) {
	h := newHost()
	h.SetShiftState(LeftShift | Ctrl | CapsLock)
	if got := h.Bioskey(ShiftFlags); got != 0x46 {
		t.Errorf("got %#x, want 0x46", got)
	}
}

func TestOnlyPollingWithoutADelayIsIdle(t *testing.T) {
	h := newHost()
	for range 3 * idlePolls {
		h.Kbhit()
		h.Delay(2)
	}
	if slices.Contains(h.calls, "idle") || h.elapsed != 6*time.Second {
		t.Errorf("a game loop was idle, or took %v", h.elapsed)
	}
	for range idlePolls {
		h.Kbhit()
	}
	if h.calls[len(h.calls)-1] != "idle" {
		t.Error("a spinning loop was not idle")
	}
}

func TestSkipHidesRoundsButNotSpinning(t *testing.T) {
	h := newHost()
	h.Skip(2)
	for range 3 {
		h.Bioskey(Peek)
		h.Delay(100)
	}
	h.expectCalls(t, "poll", "delay")

	h = newHost()
	h.Skip(2)
	h.Bioskey(Peek)
	h.Bioskey(Peek)
	h.expectCalls(t, "poll")
}

func TestRandIsBorlands(t *testing.T) {
	b := New(nil)
	if got := [...]int{b.Rand(), b.Random(20), b.Random(0), b.Rand()}; got != [...]int{346, 10, 0, 10982} {
		t.Errorf("got %v", got)
	}
	b.Srand(1)
	if b.Rand() != 346 {
		t.Error("Srand does not start afresh")
	}
}

type speaker struct {
	Host
	heard []int
}

func (s *speaker) Sound(hertz int) { s.heard = append(s.heard, hertz) }

func TestSoundReachesAHostThatHasASpeaker(t *testing.T) {
	New(nil).Sound(440)
	var s speaker
	b := New(&s)
	b.Sound(440)
	b.NoSound()
	if len(s.heard) != 2 || s.heard[0] != 440 || s.heard[1] != 0 {
		t.Errorf("it heard %v", s.heard)
	}
}
