package crand

import "testing"

func TestSequences(t *testing.T) {
	for name, test := range map[string]struct {
		generator Generator
		want      []int
	}{
		"Borland":              {Borland(Unseeded), []int{346, 130, 10982}},
		"Borland, 16-bit seed": {Borland(1<<16 + Unseeded), []int{346, 130, 10982}},
		"Microsoft":            {Microsoft(Unseeded), []int{41, 18467, 6334}},
	} {
		for i, want := range test.want {
			if got := test.generator.Rand(); got != want {
				t.Errorf("%s: number %d is %d, want %d", name, i, got, want)
			}
		}
	}
}
