package types

import "testing"

var small = NewDOSModel(Near)

func TestBitFieldsShareBytes(t *testing.T) {
	r := NewRecord("", false).Record
	r.Add("c", small.Char)
	r.AddBits("a", small.Int, 3)
	r.AddBits("b", small.Int, 7)
	r.AddBits("wide", small.Int, 15)
	r.AddBits("", small.Int, 0)
	r.AddBits("last", small.Int, 1)
	r.Add("l", small.Long)
	for name, want := range map[string][2]int{"a": {1, 0}, "b": {1, 3}, "wide": {3, 0}, "last": {5, 0}, "l": {6, 0}} {
		if f := r.Field(name); [2]int{f.Offset, f.Shift} != want {
			t.Errorf("%s is at byte %d, bit %d; want %v", name, f.Offset, f.Shift, want)
		}
	}
	if r.Size != 10 {
		t.Errorf("it has %d bytes", r.Size)
	}
}

func TestTheCommonTypeFollowsTheSizeOfAnInt(t *testing.T) {
	wide := NewWindowsModel()
	for _, test := range []struct{ got, want *Type }{
		{small.Common(small.UnsignedChar, small.Char), small.Int},
		{small.Common(small.UnsignedShort, small.Int), small.UnsignedInt},
		{small.Common(small.UnsignedInt, small.Long), small.Long},
		{small.Common(small.UnsignedLong, small.Float), small.Float},
		{wide.Common(wide.UnsignedShort, wide.Int), wide.Int},
	} {
		if test.got != test.want {
			t.Errorf("got %v, want %v", test.got, test.want)
		}
	}
}

func TestSpelling(t *testing.T) {
	function := FunctionOf(small.PointerAt(Far, small.Char), &Signature{true, true, false, []*Type{small.Int}})
	for want, spelled := range map[string]*Type{
		"int *[3]":                small.PointerTo(small.Int).array(3),
		"int (*)[]":               small.PointerTo(small.Int.array(0)),
		"char far *(*)(int, ...)": small.PointerTo(function),
		"union u":                 NewRecord("u", true),
	} {
		if got := spelled.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func (t *Type) array(length int) *Type { return ArrayOf(t, length) }
