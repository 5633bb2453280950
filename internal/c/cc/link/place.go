package link

import (
	"cmp"
	"encoding/binary"
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

const (
	paragraph = 16
	// libraryData stands for the variables of Borland's library, which lie behind the program's in each segment.
	libraryData = 0x200
	// leastStack is what Turbo C's start-up code insists on.
	leastStack = 4096
)

// firstVariable returns the offset behind the variables of the start-up code.
func (l *Layout) firstVariable() int {
	switch {
	case l.Options.Large:
		return 0x94
	case l.Platform == platform.TurboC2:
		return 0x194
	}
	return 0xaa
}

// A placer hands out memory, counted from the start of the data segment.
type placer struct {
	*Layout
	next   int
	placed []*ir.Object
	far    []*ir.Object // still to be placed
	seen   map[*ir.Object]bool
}

// placeVariables lays out the data segment: for each unit its initialized variables and then
// its strings, and after all of those, for each unit the rest. Only the units start at even offsets.
func (l *Layout) placeVariables(units []*ir.Unit) error {
	if l.Platform == platform.WindowsConsole {
		return l.placeFlat(units)
	}
	p := &placer{Layout: l, next: l.firstVariable(), seen: map[*ir.Object]bool{}}
	p.placeUnits(units, func(u *ir.Unit) []*ir.Object { return slices.Concat(u.Initialized, u.Literals) })
	p.placeUnits(units, func(u *ir.Unit) []*ir.Object { return slices.Concat(u.LocalStatics, l.zeroedGlobals(u)) })
	if p.next >= vm.SegmentSize {
		return p.tooLarge("the variables take %d bytes, and Turbo C has 64 KB for them", p.next)
	}
	if !l.Options.Large && p.next+leastStack >= vm.SegmentSize {
		return ErrNoRoomForStack
	}
	l.DataEnd = uint16(p.next)

	l.StackSegment = vm.DataSegment
	if l.Options.Large {
		l.StackSegment = p.takeSegments(vm.SegmentSize)
	} else {
		p.next = vm.SegmentSize
	}
	p.placeFar()
	if vm.DataSegment*paragraph+p.next > vm.VideoSegment*paragraph {
		return p.tooLarge("the variables take %d bytes, which is more than DOS has", p.next)
	}
	l.FreeSegment = p.takeSegments(0)
	p.fillImage(vm.DataSegment * paragraph)
	p.listVariables()
	l.NullArea = l.firstVariable()
	return nil
}

func (p *placer) placeUnits(units []*ir.Unit, variables func(*ir.Unit) []*ir.Object) {
	for i, unit := range units {
		isLibrary := i == len(units)-1
		if isLibrary {
			p.next += libraryData
		}
		for _, o := range variables(unit) {
			switch {
			case p.definition(o) != o || p.seen[o]:
			case o.Distance != types.Near:
				p.far = append(p.far, o)
			default:
				p.addresses[o] = vm.MakePointer(vm.DataSegment, uint16(p.next))
				p.placed = append(p.placed, o)
				p.next += o.Type.Size()
			}
			p.seen[o] = true
		}
		p.next += p.next % 2
	}
}

// zeroedGlobals returns a unit's variables that have no initial value, in the order in which
// its compiler writes them out: Turbo C 2.0 by a hash of their names, and Turbo C++ 3.0 last first.
func (l *Layout) zeroedGlobals(unit *ir.Unit) (variables []*ir.Object) {
	for _, o := range unit.Globals {
		if o.IsDefined && o.Data == nil && !isFunction(o) {
			variables = append(variables, o)
		}
	}
	switch l.Platform {
	case platform.TurboC2:
		slices.SortStableFunc(variables, func(a, b *ir.Object) int { return cmp.Compare(hash(a.Name), hash(b.Name)) })
	case platform.TurboCPP3:
		slices.Reverse(variables)
	}
	return variables
}

func hash(name string) int {
	const buckets = 1024
	return (32*len(name) + int(name[0]) + 4*int(name[len(name)-1])) % buckets
}

// takeSegments returns the start of some memory that begins a segment.
func (p *placer) takeSegments(size int) uint16 {
	first := (p.next + paragraph - 1) / paragraph
	p.next = first*paragraph + size
	return uint16(vm.DataSegment + first)
}

// placeFar places what lies outside the data segment: far variables, and the structures that functions return.
func (p *placer) placeFar() {
	for _, o := range p.far {
		p.addresses[o] = vm.MakePointer(p.takeSegments(o.Type.Size()), 0)
		p.placed = append(p.placed, o)
	}
	for _, f := range p.Definitions {
		result := f.Type.Elem
		if result.Kind == types.Struct {
			p.results[f] = vm.MakePointer(p.takeSegments(result.Size()), 0)
		}
	}
}

// tooLarge blames the largest variable.
func (p *placer) tooLarge(format string, size int) error {
	var pos token.Pos
	largest := 0
	for _, o := range p.placed {
		if o.Type.Size() > largest && !o.Pos.IsInLibrary() {
			pos, largest = o.Pos, o.Type.Size()
		}
	}
	return token.ErrorList{token.Errorf(pos, format, size)}
}

// listVariables tells the machine's checks where each is.
func (p *placer) listVariables() {
	for _, o := range p.placed {
		v := vm.Variable{Name: o.Name, Type: o.Type, Start: p.addresses[o].Linear(), IsLibrarys: o.Pos.IsInLibrary()}
		p.Variables = append(p.Variables, v)
	}
	slices.SortStableFunc(p.Variables, func(a, b vm.Variable) int { return cmp.Compare(a.Start, b.Start) })
}

// fillImage makes the memory that begins at an address.
func (p *placer) fillImage(base int) {
	for _, o := range p.placed {
		if o.Data == nil {
			continue
		}
		start := p.addresses[o].Linear() - base
		missing := start + len(o.Data.Bytes) - len(p.Image)
		if missing > 0 {
			p.Image = append(p.Image, make([]byte, missing)...)
		}
		copy(p.Image[start:], o.Data.Bytes)
		for _, r := range o.Data.References {
			address := binary.LittleEndian.AppendUint32(nil, uint32(p.Address(r.Target).Add(r.Addend)))
			copy(p.Image[start+r.Offset:], address[:r.Size])
		}
	}
}
