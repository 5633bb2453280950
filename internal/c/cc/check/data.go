package check

import (
	"encoding/binary"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// encode puts an element into an initial value, and reports whether it is known before the program runs.
func encode(data *ir.Data, e element) (isConstant bool) {
	if e.object != nil {
		return false
	}
	switch value := e.value.(type) {
	case nil:
		copy(room(data, e.Offset, len(e.text)), e.text)
	case *ir.FloatConst:
		vm.EncodeFloat(room(data, e.Offset, e.Type.Size()), value.Value)
	case *ir.Const:
		encodeInteger(data, e.Field, value.Value)
	default:
		target, addend := staticAddress(value)
		if target == nil || e.Width > 0 || e.Type.Size() == 1 || e.Type.IsWide() {
			return false
		}
		room(data, e.Offset, e.Type.Size())
		reference := ir.Reference{Offset: e.Offset, Size: e.Type.Size(), Target: target, Addend: addend}
		data.References = append(data.References, reference)
	}
	return true
}

// room returns some bytes of an initial value, which grows to have them.
func room(data *ir.Data, offset, size int) []byte {
	missing := offset + size - len(data.Bytes)
	if missing > 0 {
		data.Bytes = append(data.Bytes, make([]byte, missing)...)
	}
	return data.Bytes[offset:][:size]
}

func encodeInteger(data *ir.Data, field types.Field, value int64) {
	size := field.Type.Size()
	if field.Width > 0 {
		size = (field.Shift + field.Width + 7) / 8
		value = value & (1<<field.Width - 1) << field.Shift
	}
	bytes := binary.LittleEndian.AppendUint64(nil, uint64(value))
	for i, place := 0, room(data, field.Offset, size); i < size; i++ {
		place[i] |= bytes[i] // bit fields share their bytes
	}
}

// staticAddress returns the object that a value points into, and how far, or nil if that is not known at link time.
func staticAddress(value ir.Expr) (target *ir.Object, addend int) {
	switch value := value.(type) {
	case *ir.Address:
		return staticPlace(value.Operand)
	case *ir.Convert:
		if value.Type().Kind != types.Float {
			return staticAddress(value.Operand)
		}
	case *ir.Offset:
		if bytes, ok := value.Bytes.(*ir.Const); ok {
			target, addend = staticAddress(value.Pointer)
			return target, addend + int(bytes.Value)
		}
	}
	return nil, 0
}

func staticPlace(memory ir.Expr) (target *ir.Object, addend int) {
	switch memory := memory.(type) {
	case *ir.Variable:
		if !memory.Object.IsAutomatic() {
			return memory.Object, 0
		}
	case *ir.Deref:
		return staticAddress(memory.Pointer)
	case *ir.Member:
		target, addend = staticPlace(memory.Record)
		return target, addend + memory.Field.Offset
	}
	return nil, 0
}
