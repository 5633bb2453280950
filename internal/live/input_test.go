package live

import (
	"fmt"
	"testing"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

func TestAProgramGetsOnlyTheKindsOfInputThatItReads(t *testing.T) {
	const ctrl, left, ctrlLeft = 0x1d, 0x4b, 0x7300
	events := []window.Event{
		{Kind: window.KeyDown, Scan: ctrl, Shift: bios.Ctrl},
		{Kind: window.KeyDown, Scan: left, Key: ctrlLeft, Shift: bios.Ctrl},
		{Kind: window.KeyUp, Scan: left, Key: ctrlLeft, Shift: bios.Ctrl},
		{Kind: window.KeyUp, Scan: ctrl},
	}
	for want, m := range map[string]*machine.Machine{
		"[0x7300]":                  {},
		"[shift ctrl 0x7300 shift]": {ReadsShift: true},
		"[press ctrl press left 0x7300 release left release ctrl]": {ReadsScanCodes: true},
	} {
		person := NewRealTime(newDevice(t, ""), "test")
		person.m = m
		for _, event := range events {
			_ = person.handle(event)
		}
		if got := fmt.Sprint(person.queue); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAKeyThatIsDownBeforeTheFirstQuestionIsInTheShiftState(t *testing.T) {
	person := NewRealTime(newDevice(t, ""), "test")
	person.m = &machine.Machine{}
	_ = person.handle(window.Event{Kind: window.KeyDown, Shift: bios.Alt})
	person.m.ReadsShift = true
	if got, err := person.Poll(person.m); got != recording.ShiftChange(bios.Alt) {
		t.Errorf("got %v, %v", got, err)
	}
}
