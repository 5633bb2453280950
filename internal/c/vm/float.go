package vm

import (
	"encoding/binary"
	"math"

	"bgisnake/internal/c/x87"
)

// DecodeFloat returns the float, double or long double that 4, 8 or 10 bytes hold.
func DecodeFloat(data []byte) x87.Float {
	switch len(data) {
	case 4:
		return x87.FromFloat32(math.Float32frombits(binary.LittleEndian.Uint32(data)))
	case 8:
		return x87.FromFloat64(math.Float64frombits(binary.LittleEndian.Uint64(data)))
	}
	return x87.Decode([10]byte(data))
}

// EncodeFloat rounds a number to fill 4, 8 or 10 bytes.
func EncodeFloat(data []byte, value x87.Float) {
	switch len(data) {
	case 4:
		binary.LittleEndian.PutUint32(data, math.Float32bits(value.Float32()))
	case 8:
		binary.LittleEndian.PutUint64(data, math.Float64bits(value.Float64()))
	default:
		*(*[10]byte)(data) = value.Encode()
	}
}

// RoundFloat returns a number as 4, 8 or 10 bytes would hold it.
func RoundFloat(value x87.Float, size int) x87.Float {
	var data [10]byte
	EncodeFloat(data[:size], value)
	return DecodeFloat(data[:size])
}

// CompareFloats returns -1, 0 or 1. A NaN counts as less.
func CompareFloats(a, b x87.Float) int32 {
	switch a.Compare(b) {
	case x87.Greater:
		return 1
	case x87.Equal:
		return 0
	}
	return -1
}

// runFloat runs an instruction on floating-point numbers.
func (m *Machine) runFloat(in *Instruction, r *window) {
	f := (*[len(window{})]x87.Float)(m.floats[m.window:])
	switch in.Op {
	case LoadFloat:
		f[in.A] = DecodeFloat(m.operand(in, r)[:in.To])
	case StoreFloat:
		EncodeFloat(m.operand(in, r)[:in.To], f[in.A])
	case PushFloat:
		m.sp -= uint16(in.To)
		EncodeFloat(m.segments[SS][m.sp:][:in.To], f[in.B])
	case FloatConst:
		f[in.A] = m.Program.Floats[in.N]
	case FloatMove:
		f[in.A] = f[in.B]
	case FloatAdd:
		f[in.A] = f[in.B].Add(f[in.C])
	case FloatSub:
		f[in.A] = f[in.B].Sub(f[in.C])
	case FloatMul:
		f[in.A] = f[in.B].Mul(f[in.C])
	case FloatDiv:
		f[in.A] = f[in.B].Div(f[in.C])
	case FloatNeg:
		f[in.A] = f[in.B].Neg()
	case FloatRound:
		f[in.A] = RoundFloat(f[in.B], int(in.To))
	case FloatCompare:
		r[in.A] = CompareFloats(f[in.B], f[in.C])
	case FromSigned:
		f[in.A] = x87.FromInt(int64(r[in.B]))
	case FromUnsigned:
		f[in.A] = x87.FromInt(int64(uint32(r[in.B])))
	case ToInteger:
		r[in.A] = int32(f[in.B].Int64())
	case SetFloatResult:
		m.floatResult = f[in.B]
	case FloatResult:
		f[in.A] = m.floatResult
	}
}
