package dos

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"os"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"bgisnake/internal/c/library"
	"bgisnake/internal/c/source"
	"bgisnake/internal/machine"
	"bgisnake/internal/move"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// serveRequests plays what the recorder has written to a machine, with the keys that it was given.
func serveRequests(ctx context.Context, requests []byte, rec recording.Recording) (frames string, err error) {
	program := &source.Program{Path: "snake.c", Parts: []source.Part{{}}, Encoding: charmap.CodePage437}
	serve := func(m *machine.Machine) error {
		session := library.NewSession(m, program, library.Options{}, bytes.NewReader(requests), io.Discard)
		return session.Serve(func() {})
	}
	note := func(_ *machine.Machine, frame machine.Frame) error {
		frames += frame.String() + "\n"
		return nil
	}
	onMachine := machine.Program{Platform: platform.TurboC2, NewRule: move.Pace{}.NewRule, Main: serve}
	_, err = machine.Run(ctx, onMachine, machine.NewScript(rec), machine.Observers{OnFrame: note})
	return frames, err
}

// The requests are from our snake under Turbo C 2.0. A call keeps its number, so only
// a change to the protocol or to the recorder needs them made again: make test-dos TESTFLAGS=-update
func storedRequests(t testing.TB) []byte {
	packed, _ := os.ReadFile("testdata/five-meals.requests.gz")
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	requests, _ := io.ReadAll(reader)
	return requests
}

func TestAStoredRecordingOfTheRecordersGivesTheReferenceFrames(t *testing.T) {
	frames, err := serveRequests(t.Context(), storedRequests(t), reference.Keys(t, "board/five-meals"))
	if err != nil || frames != reference.Text(t, "board/five-meals.frames") {
		t.Errorf("got %v and\n%s", err, frames)
	}
}

func FuzzRequests(f *testing.F) {
	f.Add(storedRequests(f)[:400])
	f.Fuzz(func(t *testing.T, requests []byte) {
		_, err := serveRequests(t.Context(), requests, recording.Recording{End: 3})
		if err != nil && err.Error() == "" {
			t.Error("an error says nothing")
		}
	})
}
