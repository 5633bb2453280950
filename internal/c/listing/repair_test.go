package listing

import (
	"strings"
	"testing"

	"bgisnake/internal/c/source"
	"bgisnake/internal/reference"
)

func TestTheTextGetsOnlyTheForumsRepairs(t *testing.T) {
	damaged := reference.Edited(t, reference.Snake(), "#include <bios.h>", "#include /* lost */")
	file, err := source.Load(damaged)
	if err != nil {
		t.Fatal(err)
	}
	programs, err := file.Readings(true)
	if err != nil {
		t.Fatal(err)
	}
	p := &programs[0]
	want := strings.Replace(p.Text, "#include /* lost */", "#include <stdio.h> /* lost */", 1)
	repairs := append(Repair(p, Forum), Repair(p, Memory)...)
	if len(repairs) != 3 || p.Text != want {
		t.Errorf("after %v the text is\n%s", repairs, p.Text)
	}
}
