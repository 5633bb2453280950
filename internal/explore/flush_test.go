package explore

import (
	"slices"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

func flushAndRead(m *machine.Machine) bios.Key {
	for m.BIOS.Kbhit() {
		m.BIOS.Bioskey(bios.Read)
	}
	return m.BIOS.Bioskey(bios.Read)
}

func TestEveryKeyReachesAProgramThatEmptiesTheBuffer(t *testing.T) {
	var got, want []bios.Key
	turns := machine.Program{Main: func(m *machine.Machine) error {
		for got = nil; ; {
			got = append(got, flushAndRead(m))
			for range 5 {
				m.BIOS.Delay(100)
			}
		}
	}}
	rec := series.Game(t.Context(), 1, turns)
	if _, err := machine.Run(t.Context(), turns, machine.NewScript(rec), machine.Observers{}); err != nil {
		t.Fatal(err)
	}
	for _, a := range series.plan(1).actions {
		want = append(want, a.key)
	}
	if !slices.Equal(got, want) || rec.IsExact() {
		t.Errorf("it has got %d of %d keys from %v", len(got), len(want), rec.Events)
	}
}

func TestAnOpeningGetsPastATitleThatEmptiesTheBuffer(t *testing.T) {
	var inGame []bios.Key
	titled := machine.Program{Main: func(m *machine.Machine) error {
		for flushAndRead(m) != bios.KeySpace {
		}
		for inGame = nil; ; m.BIOS.Delay(100) {
			if m.BIOS.Kbhit() {
				inGame = append(inGame, m.BIOS.Bioskey(bios.Read))
			}
		}
	}}
	s := series
	s.Opening = s.FindOpening(t.Context(), titled)
	rec := s.Vary(1, recording.Recording{Events: []recording.Event{recording.Press(0, bios.KeyP)}, End: 5})
	if _, err := machine.Run(t.Context(), titled, machine.NewScript(rec), machine.Observers{}); err != nil {
		t.Fatal(err)
	}
	if len(inGame) == 0 || inGame[0] != bios.KeyP || rec.Events[1].Step < rec.Events[0].Step {
		t.Errorf("the game has got %v from %v", inGame, rec.Events[:2])
	}
}
