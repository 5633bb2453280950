package vm

import (
	"fmt"
	"regexp"
	"slices"
	"sort"

	"bgisnake/internal/c/cc/types"
)

// An object is the memory of a variable, of an array that is a member, or of a block of the heap.
type object struct {
	start, size int
	variable    *Variable // or nil for a block
	bounds      *Bounds   // if it is known by those
}

func variableAt(v *Variable, start int) object {
	return object{start: start, size: v.size(), variable: v}
}

func (b *Bounds) arrayAt(start int) object {
	o := variableAt(&b.Array, start)
	o.bounds = b
	return o
}

func (o object) end() int             { return o.start + o.size }
func (o object) has(address int) bool { return o.start <= address && address < o.end() }
func (o object) isLibrarys() bool     { return o.variable != nil && o.variable.IsLibrarys }

// String names the object in a report.
func (o object) String() string {
	switch {
	case o.variable == nil:
		return fmt.Sprintf("a block of %d bytes", o.size)
	case o.variable.IsLibrarys:
		return "the library's variables"
	case o.variable.Name != "":
		return "'" + o.variable.Name + "'"
	case o.variable.Type.Kind == types.Array:
		return "a string constant"
	}
	return "a temporary"
}

// index returns for an array " at index N", which is that of an address outside it.
func (o object) index(address int) string {
	if o.variable == nil || o.variable.Type.Kind != types.Array {
		return ""
	}
	offset, size := address-o.start, o.variable.Type.Elem.Size()
	if offset < 0 {
		offset -= size - 1 // to round down
	}
	return fmt.Sprint(" at index ", offset/size)
}

// objectAt returns the variable, or the block in use, that has an address.
func (m *Machine) objectAt(address int) (_ object, ok bool) {
	globals := m.Program.Variables
	index := sort.Search(len(globals), func(i int) bool { return globals[i].Start > address }) - 1
	if index >= 0 {
		o := variableAt(&globals[index], globals[index].Start)
		if o.has(address) {
			return o, true
		}
	}
	b := m.blockBefore(address)
	if b != nil && !b.isFreed && address < b.start+b.size {
		return object{start: b.start, size: b.size}, true
	}
	return m.localAt(address)
}

// aggregateAt leaves out a scalar, since a pointer to one that gets a subscript is likely to belong to its neighbour.
func (m *Machine) aggregateAt(address int) (_ object, ok bool) {
	o, ok := m.objectAt(address)
	isScalar := o.variable != nil && o.variable.Type.IsScalar()
	return o, ok && !isScalar && !o.isLibrarys()
}

// A call is one of a function that has not returned.
type call struct {
	pc   int32
	base int // the address that its BP stands for
}

// calls yields them from the innermost on.
func (m *Machine) calls(yield func(call) bool) {
	pc, window := m.pc, m.window
	for _, f := range slices.Backward(m.frames) {
		if !yield(call{pc - 1, m.stackAddress(m.registers[window+int(BP)])}) {
			return
		}
		pc, window = f.returnTo, f.window
	}
}

func (m *Machine) localAt(address int) (_ object, ok bool) {
	if address < m.StackPointer().Linear() || address > m.stackAddress(m.stackEnd()) {
		return object{}, false
	}
	for c := range m.calls {
		if v := m.Program.localAt(c.pc, address-c.base); v != nil {
			return variableAt(v, c.base+v.Start), true
		}
	}
	return object{}, false
}

// stackEnd returns what the stack pointer starts with.
func (m *Machine) stackEnd() int32 {
	if m.isFlat {
		return flatStackTop
	}
	return stackTop
}

// localAt returns the variable at an offset from BP while an instruction runs, or nil.
// Where blocks share the memory and none is plainly running, it is the one that reaches farthest.
func (c *Checks) localAt(pc int32, offset int) (found *Variable) {
	index := sort.Search(len(c.Frames), func(i int) bool { return c.Frames[i].End > pc })
	if index == len(c.Frames) || pc < c.Frames[index].Entry {
		return nil
	}
	variables := c.Frames[index].Variables
	for i := range variables {
		v := &variables[i]
		switch {
		case offset < v.Start || offset >= v.Start+v.size():
		case v.FirstUse <= pc && pc <= v.LastUse:
			return v
		case found == nil || v.Start+v.size() > found.Start+found.size():
			found = v
		}
	}
	return found
}

var lastSubscripts = regexp.MustCompile(`(\[\d+\])+$`)

// landing names what has an address that a write has reached from some object.
func (m *Machine) landing(from object, address int) string {
	o, ok := m.objectAt(address)
	isNamed := ok && o.variable != nil && o.variable.Name != "" && !o.isLibrarys()
	switch {
	case isNamed:
		path, _ := partAt(o.variable.Type, address-o.start)
		return "'" + o.variable.Name + lastSubscripts.ReplaceAllString(path, "") + "'"
	case ok && o.has(from.start) && from.bounds != nil:
		return from.bounds.neighbour(address - from.start)
	case ok:
		return o.String()
	case from.variable == nil:
		return "the heap's own memory"
	}
	for c := range m.calls {
		if c.base <= address && address < c.base+m.linkSize() {
			return "a function's saved BP or return address"
		}
	}
	return "no variable"
}

// linkSize returns the bytes of a saved BP and a return address.
func (m *Machine) linkSize() int { return m.IntSize() + m.PointerSize() }

// neighbour names the member at some distance from the array.
func (b *Bounds) neighbour(distance int) string {
	offset := b.Member + distance
	if b.Record == nil || offset < 0 || offset >= b.Record.Size() {
		return "the rest of its block"
	}
	path, _ := partAt(b.Record, offset)
	if path == "" {
		return "the rest of its structure"
	}
	return "the member '" + lastSubscripts.ReplaceAllString(path[len("."):], "") + "'"
}

// partAt returns the innermost part of a type that has the byte at an offset, and the way to it, such as ".x[2]".
func partAt(t *types.Type, offset int) (path string, part *types.Type) {
	switch {
	case t.Kind == types.Array && t.Elem.Size() > 0:
		size := t.Elem.Size()
		path, part = partAt(t.Elem, offset%size)
		return fmt.Sprintf("[%d]%s", offset/size, path), part
	case t.Kind == types.Struct:
		for _, f := range t.Record.Fields {
			if f.Offset <= offset && offset < f.Offset+f.Type.Size() && f.Name != "" {
				path, part = partAt(f.Type, offset-f.Offset)
				return "." + f.Name + path, part
			}
		}
	}
	return "", t
}
