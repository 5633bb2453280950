package builtin_test

import (
	"strings"
	"testing"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/recording"
)

// What can be held against DOSBox is in ../dos/testdata/hardware.

// withHandlers is one line, so that a program's own begin at line 3.
const withHandlers = "volatile int ticks, code; void interrupt tick() { ticks++; } " +
	"void interrupt key() { code = inportb(0x60); }\n"

func TestWhatDOSBoxCannotRepeatGoesOnButGetsNoVerdict(t *testing.T) {
	const ticks = "*(volatile long far *)0x46cL"
	shift := []recording.Event{{Step: 1, Input: recording.ShiftChange(bios.Alt)}}
	for name, test := range map[string]struct {
		code    string
		events  []recording.Event
		because string
	}{
		"counting until a tick": {
			"setvect(0x1c, tick); while (ticks < 3) n++;", nil, "keeps busy while it waits for an interrupt",
		},
		"drawing until a key": {
			"setvect(9, key); while (code != 0x19) clrscr();", at(2, bios.KeyP), "keeps busy while it waits for an",
		},
		"polling until a tick": {
			"n = " + ticks + " + 5; while (" + ticks + " < n) kbhit();", nil, "keeps busy while it watches the count",
		},
		"counting until Alt": {"while (!peekb(0x40, 0x17)) n++;", shift,
			"keeps busy while it watches the keyboard"},
		"delaying until Alt": {"while (!peekb(0x40, 0x17)) delay(1);", shift,
			"finds a change of the shift keys"},
		"taking the recorder's interrupt": {"setvect(0xe9, tick);", nil, "takes one of the recorder's interrupts"},
		"delaying at a register of the card's": {
			"outportb(0x3d4, 0x0a); delay(1); outportb(0x3d5, 0x20);", nil, "polls or lets time pass between picking",
		},
		"polling while reading the DAC": {
			"outportb(0x3c7, 1); kbhit(); n = inportb(0x3c9);", nil, "polls or lets time pass between picking",
		},
		"flushing new keys": {
			"poke(0x40, 0x1a, peek(0x40, 0x1c)); if (kbhit()) return;", at(0, bios.KeyP, bios.KeyP), "finds new keys",
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := build(t, write(t, withHandlers+"main() { long n = 0; "+test.code+"\nputs(\"done\"); }"), tc2)
			r := run{events: test.events}
			if s, err := p.play(t.Context(), r); err != nil || s.text() != "done" {
				t.Errorf("got %q and %v", s.text(), err)
			}
			r.AgainstDOS = true
			_, err := p.play(t.Context(), r)
			if err == nil || !strings.Contains(err.Error(), "a.c:3: there is no verdict: the program "+test.because) {
				t.Errorf("against DOS: got %v", err)
			}
		})
	}
}

func TestComputingBetweenDelaysBringsNoTick(t *testing.T) {
	p := build(t, write(t, withHandlers+`main() { int i; long n; setvect(0x1c, tick);
		for (i = 0; i < 20; i++) { for (n = 0; n < 100000; n++); delay(1); }
		printf("%d", ticks); }`), tc2)
	if s, err := p.play(t.Context(), run{}); err != nil || s.text() != "0" || s.Step != 20 {
		t.Errorf("got %q after %d steps, and %v", s.text(), s.Step, err)
	}
}

func TestAnIdleLoopIsFoundAtOnce(t *testing.T) {
	p := build(t, write(t, withHandlers+`main() { setvect(0x1c, tick); while (ticks < 30000); puts("done"); }`), tc2)
	var r run
	r.Timeout = 5 * time.Microsecond // a few thousand instructions
	if s, err := p.play(t.Context(), r); err != nil || s.text() != "done" || s.Step != 30000 {
		t.Errorf("got %q after %d steps, and %v", s.text(), s.Step, err)
	}
}

func TestAWaitForAKeyThatNeverComesEndsTheRunThoughTheTimerTicks(t *testing.T) {
	p := build(t, write(t, withHandlers+`main() { setvect(0x1c, tick); getch(); puts("one"); getch(); }`), tc2)
	s, err := p.play(t.Context(), run{events: at(7, bios.KeyP)})
	if err != nil || s.text() != "one" || s.Step != 7 || s.Exited {
		t.Errorf("got %q after %d steps, and %v", s.text(), s.Step, err)
	}
}

// In DOSBox, Turbo C++'s delay(275) takes 5 ticks of a timer that runs eight times as fast.
func TestAFastTimerShortensTheDelaysOfTurboCPP(t *testing.T) {
	path := write(t, withHandlers+`main() { outportb(0x43, 0x36); outportb(0x40, 0); outportb(0x40, 32);
		setvect(0x1c, tick); delay(275); printf("%d", ticks); }`)
	if s, err := build(t, path, tc3).play(t.Context(), run{}); err != nil || s.text() != "5" {
		t.Errorf("got %q and %v", s.text(), err)
	}
}

func TestWhatTheHardwareLacksIsNamedWithItsLine(t *testing.T) {
	const lacksHook = "bgisnake lacks a way to put the program's own handler before interrupt "
	for want, code := range map[string]string{
		lacksHook + "16h": "main() { setvect(0x16, key); }",
		lacksHook + "21h": "main() { *(long far *)0x84L = (long)key; }",
		"bgisnake lacks a way to change the screen's layout":  "main() { pokeb(0x40, 0x84, 49); }",
		"bgisnake lacks this service of int86: interrupt 33h": "main() { _AX = 12; _CX = 1; geninterrupt(0x33); }",

		"bgisnake lacks port 388h": "void interrupt h() { inp(0x388); }\nmain() { setvect(8, h); getch(); }",
		"endless loop":             "main() { setvect(0x1c, tick); disable(); while (!ticks); }",
	} {
		t.Run(want, func(t *testing.T) {
			r := run{end: 10}
			r.Timeout = shortTimeout
			_, err := build(t, write(t, withHandlers+code), tc2).play(t.Context(), r)
			if err == nil || !strings.Contains(err.Error(), "a.c:3: "+want) {
				t.Errorf("got %v", err)
			}
		})
	}
}
