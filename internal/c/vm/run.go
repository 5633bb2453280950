package vm

import (
	"encoding/binary"
	"math"
)

// run runs instructions until a function returns to Go, or the run ends.
func (m *Machine) run() {
	for toGo := false; !toGo && m.err == nil; {
		in := m.runPlain()
		if in == nil {
			m.refuel()
		} else {
			toGo = m.runOther(in)
		}
	}
}

// runOne runs the next instruction, and no other. It reports whether that has returned to Go.
func (m *Machine) runOne() (toGo bool) {
	fuel := m.fuel
	m.fuel = 0
	in := m.runPlain()
	m.fuel = fuel - 1
	return in != nil && m.runOther(in)
}

// runOther runs an instruction that [Machine.runPlain] has left. It reports whether that has returned to Go.
func (m *Machine) runOther(in *Instruction) (toGo bool) {
	r := m.currentWindow()
	switch in.Op {
	case Call:
		m.call(in.To, int(in.A), frame{arguments: in.N})
	case CallLibrary:
		m.callLibrary(in.To, in)
	case CallIndirect:
		m.callIndirect(in, m.Pointer(uint32(r[in.B])))
	case Enter:
		m.enter(in, r)
	case Return:
		return m.leave(in, r)
	case FlatEnter:
		m.enterFlat(in, r)
	case FlatReturn:
		return m.leaveFlat(r)
	case Div16, Mod16, Div32, Mod32, DivUnsigned, ModUnsigned:
		r[in.A] = m.divide(in.Op, r[in.B], r[in.C])
	case LoadSegment, MakeFar, AddOffset, Linear, Normalize, Copy, PushBlock:
		m.runFar(in, r)
	case Trap:
		return m.trap()
	default:
		m.runFloat(in, r)
	}
	return false
}

// runPlain runs instructions up to one that it leaves to its caller, or returns nil when the fuel has run out.
// It calls no function, which lets Go keep its variables in the processor's registers.
func (m *Machine) runPlain() *Instruction {
	code, r, pc := m.code, m.currentWindow(), m.pc
	for fuel := m.fuel; fuel >= 0; {
		in := &code[pc]
		pc++
		fuel--
		switch in.Op {
		case Const:
			r[in.A] = in.N
		case Move:
			r[in.A] = r[in.B]

		case LoadSigned8:
			r[in.A] = int32(int8(m.operand(in, r)[0]))
		case LoadUnsigned8:
			r[in.A] = int32(m.operand(in, r)[0])
		case Load16:
			r[in.A] = int32(int16(binary.LittleEndian.Uint16(m.operand(in, r))))
		case Load32:
			r[in.A] = int32(binary.LittleEndian.Uint32(m.operand(in, r)))
		case Store8:
			m.operand(in, r)[0] = byte(r[in.A])
		case Store16:
			binary.LittleEndian.PutUint16(m.operand(in, r), uint16(r[in.A]))
		case Store32:
			binary.LittleEndian.PutUint32(m.operand(in, r), uint32(r[in.A]))

		case FlatLoadSigned8:
			r[in.A] = int32(int8(m.flatOperand(in, r, pc)[0]))
		case FlatLoadUnsigned8:
			r[in.A] = int32(m.flatOperand(in, r, pc)[0])
		case FlatLoad16:
			r[in.A] = int32(int16(binary.LittleEndian.Uint16(m.flatOperand(in, r, pc))))
		case FlatLoad32:
			r[in.A] = int32(binary.LittleEndian.Uint32(m.flatOperand(in, r, pc)))
		case FlatStore8:
			m.flatOperand(in, r, pc)[0] = byte(r[in.A])
		case FlatStore16:
			binary.LittleEndian.PutUint16(m.flatOperand(in, r, pc), uint16(r[in.A]))
		case FlatStore32:
			binary.LittleEndian.PutUint32(m.flatOperand(in, r, pc), uint32(r[in.A]))

		case Add16:
			r[in.A] = int32(int16(r[in.B] + r[in.C]))
		case AddConst16:
			r[in.A] = int32(int16(r[in.B] + in.N))
		case Sub16:
			r[in.A] = int32(int16(r[in.B] - r[in.C]))
		case Mul16:
			r[in.A] = int32(int16(r[in.B] * r[in.C]))
		case MulConst16:
			r[in.A] = int32(int16(r[in.B] * in.N))
		case Add32:
			r[in.A] = r[in.B] + r[in.C]
		case AddConst32:
			r[in.A] = r[in.B] + in.N
		case Sub32:
			r[in.A] = r[in.B] - r[in.C]
		case Mul32:
			r[in.A] = r[in.B] * r[in.C]
		case And:
			r[in.A] = r[in.B] & r[in.C]
		case Or:
			r[in.A] = r[in.B] | r[in.C]
		case Xor:
			r[in.A] = r[in.B] ^ r[in.C]
		case ShiftLeft:
			r[in.A] = r[in.B] << uint8(r[in.C])
		case ShiftRight:
			r[in.A] = r[in.B] >> uint8(r[in.C])
		case ShiftLogical:
			r[in.A] = int32(uint32(r[in.B]) >> uint8(r[in.C]))

		case ExtendSigned8:
			r[in.A] = int32(int8(r[in.B]))
		case ExtendUnsigned8:
			r[in.A] = int32(uint8(r[in.B]))
		case ExtendSigned16:
			r[in.A] = int32(int16(r[in.B]))
		case ExtendUnsigned16:
			r[in.A] = int32(uint16(r[in.B]))

		case Jump:
			pc = in.To
		case JumpEqual:
			pc = branch(r[in.B] == r[in.C], in, pc)
		case JumpNotEqual:
			pc = branch(r[in.B] != r[in.C], in, pc)
		case JumpLess:
			pc = branch(r[in.B] < r[in.C], in, pc)
		case JumpNotLess:
			pc = branch(r[in.B] >= r[in.C], in, pc)
		case JumpBelow:
			pc = branch(uint32(r[in.B]) < uint32(r[in.C]), in, pc)
		case JumpNotBelow:
			pc = branch(uint32(r[in.B]) >= uint32(r[in.C]), in, pc)
		case JumpEqualConst:
			pc = branch(r[in.B] == in.N, in, pc)
		case JumpNotEqualConst:
			pc = branch(r[in.B] != in.N, in, pc)
		case JumpLessConst:
			pc = branch(r[in.B] < in.N, in, pc)
		case JumpNotLessConst:
			pc = branch(r[in.B] >= in.N, in, pc)

		case Push16:
			m.push16(uint16(r[in.B]))
		case Push32:
			m.push16(uint16(r[in.B] >> 16))
			m.push16(uint16(r[in.B]))
		case FlatPush:
			m.sp -= flatSlot
			binary.LittleEndian.PutUint32(m.flatWord(m.sp, pc), uint32(r[in.B]))
		case SetResult:
			m.result = r[in.B]

		default:
			m.pc, m.fuel = pc, fuel
			return in
		}
	}
	m.pc, m.fuel = pc, -1
	return nil
}

// operand returns the memory from [C:b+N] on.
func (m *Machine) operand(in *Instruction, r *window) []byte {
	offset := int(uint16(r[in.B] + in.N))
	return m.segments[in.C%4][offset : offset+16]
}

func branch(taken bool, in *Instruction, next int32) int32 {
	if taken {
		return in.To
	}
	return next
}

func (m *Machine) divide(op Op, dividend, divisor int32) int32 {
	// The processor traps where the quotient does not fit. Turbo C's longs are divided by a routine, which does not.
	isLeastInt := (op == Div16 || op == Mod16) && dividend == math.MinInt16 ||
		m.isFlat && (op == Div32 || op == Mod32) && dividend == math.MinInt32
	switch {
	case divisor == 0:
		m.Stop(ErrDivideByZero)
	case isLeastInt && divisor == -1:
		m.Stop(ErrDivideOverflow)
	case op == Div16 || op == Div32:
		return dividend / divisor
	case op == Mod16 || op == Mod32:
		return dividend % divisor
	case op == DivUnsigned:
		return int32(uint32(dividend) / uint32(divisor))
	default:
		return int32(uint32(dividend) % uint32(divisor))
	}
	return 0
}

// runFar runs an instruction on far pointers, or one that copies through any.
func (m *Machine) runFar(in *Instruction, r *window) {
	b := m.Pointer(uint32(r[in.B]))
	switch in.Op {
	case LoadSegment:
		m.segments[ES] = m.segment(b.Segment())
		if target := b.Add(int(in.N)); reachesDevices(target.Linear(), 1) {
			m.accessDevice(target)
		}
	case MakeFar:
		number := uint16(DataSegment)
		switch in.C {
		case SS:
			number = m.Program.StackSegment
		case CS:
			number = CodeSegment
		}
		r[in.A] = int32(MakePointer(number, b.Offset()))
	case AddOffset:
		r[in.A] = int32(b.Add(int(r[in.C])))
	case Linear:
		r[in.A] = int32(b.Linear())
	case Normalize:
		r[in.A] = int32(Normalized(int(r[in.B])))
	case Copy:
		to := m.Pointer(uint32(r[in.A]))
		m.CheckDevice(to)
		m.CheckDevice(b)
		m.Write(to, m.Bytes(b, int(in.N)))
		m.Charge(int(in.N) / bytesPerInstruction)
	case PushBlock:
		m.CheckDevice(b)
		m.pushBytes(m.Bytes(b, int(in.N)))
		m.Charge(int(in.N) / bytesPerInstruction)
	}
}
