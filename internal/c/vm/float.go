package vm

import (
	"cmp"
	"encoding/binary"
	"math"

	"bgisnake/internal/c/x87"
)

// A floating-point register has the 53 bits of a double, whatever the types in
// the expression. So has DOSBox's coprocessor, though a real one has 64.

// DecodeFloat returns the float, double or long double that 4, 8 or 10 bytes hold.
func DecodeFloat(data []byte) x87.Float {
	if len(data) == longDoubleSize {
		return x87.Decode([longDoubleSize]byte(data))
	}
	return x87.FromFloat64(loadFloat(data))
}

// EncodeFloat rounds a number to fill 4, 8 or 10 bytes.
func EncodeFloat(data []byte, value x87.Float) {
	switch len(data) {
	case floatSize:
		binary.LittleEndian.PutUint32(data, math.Float32bits(value.Float32()))
	case doubleSize:
		binary.LittleEndian.PutUint64(data, math.Float64bits(value.Float64()))
	default:
		*(*[longDoubleSize]byte)(data) = value.Encode()
	}
}

// RoundFloat returns a number as 4, 8 or 10 bytes would hold it.
func RoundFloat(value x87.Float, size int) x87.Float {
	var data [longDoubleSize]byte
	EncodeFloat(data[:size], value)
	return DecodeFloat(data[:size])
}

const floatSize, doubleSize, longDoubleSize = 4, 8, 10

// LoadedFloat returns a number as a register holds it. The bits that it has no room for are cut off.
func LoadedFloat(value x87.Float) float64 {
	const lostBits = 64 - 53
	data := value.Encode()
	if value.IsFinite() {
		binary.LittleEndian.PutUint64(data[:], binary.LittleEndian.Uint64(data[:])>>lostBits<<lostBits)
	}
	return x87.Decode(data).Float64()
}

func loadFloat(data []byte) float64 {
	switch len(data) {
	case floatSize:
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data)))
	case doubleSize:
		return math.Float64frombits(binary.LittleEndian.Uint64(data))
	}
	return LoadedFloat(x87.Decode([longDoubleSize]byte(data)))
}

func storeFloat(data []byte, value float64) {
	switch len(data) {
	case floatSize:
		binary.LittleEndian.PutUint32(data, math.Float32bits(float32(value)))
	case doubleSize:
		binary.LittleEndian.PutUint64(data, math.Float64bits(value))
	default:
		EncodeFloat(data, x87.FromFloat64(value))
	}
}

// truncate gives the low bits of a 64-bit integer, which are zero for a number that does not fit one.
func truncate(value float64) int32 {
	if math.Abs(value) < 1<<63 {
		return int32(int64(value))
	}
	return 0
}

// floatOperand returns the To bytes at [C:b+N].
func (m *Machine) floatOperand(in *Instruction, r *window) []byte {
	if m.isFlat {
		return m.flatFrom(uint32(r[in.B]+in.N), int(in.To))[:in.To]
	}
	return m.operand(in, r)[:in.To]
}

// A floatWindow is the floating-point registers of one call.
type floatWindow [len(window{})]float64

// runFloat runs an instruction on floating-point numbers.
func (m *Machine) runFloat(in *Instruction, r *window) {
	f := (*floatWindow)(m.floats[m.window:])
	switch in.Op {
	case LoadFloat:
		f[in.A] = loadFloat(m.floatOperand(in, r))
		m.checkFloatAccess(in, r)
	case StoreFloat:
		storeFloat(m.floatOperand(in, r), f[in.A])
		m.checkFloatAccess(in, r)
	case PushFloat:
		m.sp -= uint32(in.To)
		storeFloat(m.from(m.StackPointer(), int(in.To))[:in.To], f[in.B])
	case FloatConst:
		f[in.A] = m.Program.Floats[in.N]
	case FloatMove:
		f[in.A] = f[in.B]
	case FloatAdd:
		f[in.A] = f[in.B] + f[in.C]
	case FloatSub:
		f[in.A] = f[in.B] - f[in.C]
	case FloatMul:
		f[in.A] = f[in.B] * f[in.C]
	case FloatDiv:
		f[in.A] = f[in.B] / f[in.C]
	case FloatNeg:
		f[in.A] = -f[in.B]
	case FloatRound:
		f[in.A] = float64(float32(f[in.B]))
	case FloatCompare:
		r[in.A] = int32(cmp.Compare(f[in.B], f[in.C]))
	case FromSigned:
		f[in.A] = float64(r[in.B])
	case FromUnsigned:
		f[in.A] = float64(uint32(r[in.B]))
	case ToInteger:
		r[in.A] = truncate(f[in.B])
	case SetFloatResult:
		m.floatResult = f[in.B]
	case FloatResult:
		f[in.A] = m.floatResult
	default:
		if in.N == 0 {
			runWide[int64, int32](m, in, r, f)
		} else {
			runWide[uint64, uint32](m, in, r, f)
		}
	}
}
