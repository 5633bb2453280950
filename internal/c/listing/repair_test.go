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
	programs, err := file.Readings()
	if err != nil {
		t.Fatal(err)
	}
	p := &programs[0]
	want := strings.Replace(p.Units()[0].Bytes, "#include /* lost */", "#include <stdio.h> /* lost */", 1)
	repairs := append(Repair(p, Forum), Repair(p, Memory)...)
	if len(repairs) != 3 || p.Units()[0].Bytes != want {
		t.Errorf("after %v the text is\n%s", repairs, p.Units()[0].Bytes)
	}
}
