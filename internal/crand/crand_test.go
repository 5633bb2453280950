package crand

import "testing"

func TestMicrosoftsSequence(t *testing.T) {
	generator := Microsoft(Unseeded)
	for i, want := range []int{41, 18467, 6334} {
		if got := generator.Rand(); got != want {
			t.Errorf("number %d is %d, want %d", i, got, want)
		}
	}
}
