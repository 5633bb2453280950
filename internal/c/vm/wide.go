package vm

import (
	"cmp"
	"math"
)

// runWide runs an instruction on integers of 64 bits, with a sign or without.
func runWide[Wide int64 | uint64, Word int32 | uint32](m *Machine, in *Instruction, r *window, f *floatWindow) {
	const countBits = 63
	b, c := Wide(math.Float64bits(f[in.B])), Wide(math.Float64bits(f[in.C]))
	if (in.Op == WideDiv || in.Op == WideMod) && c == 0 {
		m.Stop(ErrDivideByZero)
		return
	}
	set := func(value Wide) { f[in.A] = math.Float64frombits(uint64(value)) }
	switch in.Op {
	case WideAdd:
		set(b + c)
	case WideSub:
		set(b - c)
	case WideMul:
		set(b * c)
	case WideDiv:
		set(b / c)
	case WideMod:
		set(b % c)
	case WideAnd:
		set(b & c)
	case WideOr:
		set(b | c)
	case WideXor:
		set(b ^ c)
	case WideShiftLeft:
		set(b << (r[in.C] & countBits))
	case WideShiftRight:
		set(b >> (r[in.C] & countBits))
	case WideCompare:
		r[in.A] = int32(cmp.Compare(b, c))
	case Widen:
		set(Wide(Word(r[in.B])))
	case Narrow:
		r[in.A] = int32(b)
	case WideToFloat:
		f[in.A] = float64(b)
	case FloatToWide:
		set(Wide(f[in.B]))
	}
}
