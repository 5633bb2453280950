package link

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/vm"
)

// flatAlignment is that of each variable of a Windows program.
const flatAlignment = 8

// placeFlat lays out the variables of a Windows program: those with a value, the strings, and then the
// rest, each kind in the order of the source. The library's come first, where no overrun reaches them.
func (l *Layout) placeFlat(units []*ir.Unit) error {
	l.IsFlat = true
	p := &placer{Layout: l}
	last := len(units) - 1
	p.placeFlatUnits(units[last:])
	for _, f := range l.Definitions {
		result := f.Type.Elem
		if result.Kind == types.Struct {
			l.results[f] = p.takeFlat(result.Size())
		}
	}
	p.placeFlatUnits(units[:last])
	if p.next > vm.MaxFlatData {
		return p.tooLarge("the variables take %d bytes, which is more than the limit of 64 MB", p.next)
	}
	l.HeapStart = uint32(p.takeFlat(0))
	p.fillImage(vm.FlatDataStart)
	p.listVariables()
	return nil
}

func (p *placer) placeFlatUnits(units []*ir.Unit) {
	var valued, zeroed []*ir.Object
	for _, u := range units {
		valued = append(valued, slices.Concat(u.Initialized, u.Literals)...)
		zeroed = append(zeroed, slices.Concat(u.LocalStatics, p.zeroedGlobals(u))...)
	}
	for _, o := range slices.Concat(valued, zeroed) {
		if p.definition(o) == o {
			p.addresses[o] = p.takeFlat(o.Type.Size())
			p.placed = append(p.placed, o)
		}
	}
}

func (p *placer) takeFlat(size int) vm.Pointer {
	start := types.RoundUp(p.next, flatAlignment)
	p.next = start + size
	return vm.FlatPointer(uint32(vm.FlatDataStart + start))
}
