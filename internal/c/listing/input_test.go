package listing

import (
	"testing"

	"bgisnake/internal/c/source"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// consoleCopy returns a program with enough of the console listing's names, and a main function with this body.
func consoleCopy(t *testing.T, body string) *source.Program {
	t.Helper()
	code := "#include <windows.h>\nint snack, pt_tar, InitMap, ShowMap, NextState;\nint main() {" + body + "}"
	file, err := source.Load(reference.Write(t, "a.cpp", code))
	if err != nil {
		t.Fatal(err)
	}
	programs, err := file.Readings()
	if err != nil {
		t.Fatal(err)
	}
	return &programs[0]
}

func TestWhoReadsOnlyEnter(t *testing.T) {
	for body, want := range map[string]bool{
		"getchar();":                     true,
		"fflush(stdin); getchar();":      true,
		"cin.sync(); std::cin.get();":    true,
		"getchar(); snack = getchar();":  false,
		"getchar(); cin >> snack;":       false,
		"getchar(); if (kbhit()) Sleep;": false,
	} {
		if got := ReadsOnlyEnter(consoleCopy(t, body)); got != want {
			t.Errorf("%s: got %v", body, got)
		}
	}
}

func TestOnlyAConsoleCopyWithHeldKeysCountsMoves(t *testing.T) {
	for body, want := range map[string]bool{
		"GetAsyncKeyState(1);":          true,
		"GetAsyncKeyState(1); kbhit();": false,
		"Sleep(1);":                     false,
	} {
		if got := CountsMoves(consoleCopy(t, body), recording.Console); got != want {
			t.Errorf("%s: got %v", body, got)
		}
	}
}
