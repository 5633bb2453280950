package vm

import "bgisnake/internal/c/cc/types"

// A safeRange remembers where a store has been found to be within its bounds, so that the next one that goes there
// is not suspect. The zero value has no address.
type safeRange struct {
	// The store's register B, less the anchor, is safe from low on for so many bytes.
	anchor Register
	low    int32
	bytes  uint32
	// With a mask of all bits, that holds only while the anchor has this value.
	anchorMask, anchorValue int32

	// walked is what a store of [InWalk] has first written to, in the call at that depth.
	walked object
	depth  int
}

var everywhere = safeRange{anchor: Zero, bytes: 1<<32 - 1}

// mayOverrun reports whether a store is outside its safe range. It is small enough to be inlined.
func (m *Machine) mayOverrun(in *Instruction, r *window) bool {
	if in.Bounds == 0 {
		return false
	}
	s := &m.safeRanges[in.Bounds]
	anchor := r[s.anchor]
	return uint32(r[in.B]-anchor-s.low) >= s.bytes || anchor&s.anchorMask != s.anchorValue
}

// checkBounds reports a store that is out of its bounds, and gives one that is within them its safe range.
// target is the address as the program has worked it out.
func (m *Machine) checkBounds(in *Instruction, r *window, a access, target int32) {
	safe, all := &m.safeRanges[in.Bounds], m.Program.Bounds[in.Bounds]
	if !m.isChecking() {
		*safe = everywhere
		return
	}
	for i := range all {
		b := &all[i]
		within, isKnown := m.objectOf(b, safe, a.address, m.distance(r[b.Anchor], target, b))
		isWithin := within.has(a.address) && within.has(a.address+a.size-1)
		if isKnown && !isWithin {
			m.reportOverrun(a, within)
			return
		}
		if len(all) > 1 { // which is rare, and is judged each time
			continue
		}
		m.forgetWithPointees(in.Bounds)
		*safe = everywhere
		if b.Kind == InPointee {
			safe.anchorMask, safe.anchorValue = -1, r[b.Anchor]
		}
		safe.anchor = b.Anchor
		if isKnown {
			safe.low = r[in.B] - r[b.Anchor] - int32(a.address-within.start)
			safe.bytes = uint32(within.size - a.size + 1)
			safe.walked, safe.depth = within, len(m.frames)
		}
	}
}

// distance returns how far a target lies behind the start of an array, or else behind the anchor.
func (m *Machine) distance(anchor, target int32, b *Bounds) int {
	start := anchor + int32(b.Array.Start)
	if m.isFlat {
		return int(target - start)
	}
	return int(uint16(target)) - int(uint16(start))
}

// objectOf returns what a store must stay in, if that is known.
func (m *Machine) objectOf(b *Bounds, safe *safeRange, address, distance int) (_ object, ok bool) {
	switch {
	case b.Kind == InArray:
		return m.closedArrayAt(b, address-distance)
	case b.Kind == InWalk && safe.depth == len(m.frames):
		return safe.walked, true
	case b.Kind == InWalk:
		return m.aggregateAt(address)
	}
	pointer := address - distance
	pointee, ok := m.aggregateAt(pointer)
	// A pointer may stand just behind its array, which is in the next one; and some count from 1, and stand before it.
	mayBeBehindAnother := distance < 0 && pointer == pointee.start
	mayBeBeforeAnother := pointer > pointee.start && pointer >= pointee.end()-b.Stride
	return pointee, ok && !mayBeBehindAnother && !mayBeBeforeAnother
}

// closedArrayAt returns the array of some bounds, unless that is an open one. It is
// closed if it lies in a variable that is made of such structures, and not in a block or a buffer.
func (m *Machine) closedArrayAt(b *Bounds, start int) (_ object, ok bool) {
	if !b.MayBeOpen {
		return b.arrayAt(start), true
	}
	holder, _ := m.objectAt(start)
	isClosed := holder.variable != nil && holder.variable.Type.Innermost().Kind == types.Struct
	return b.arrayAt(start), isClosed
}

// forgetWithPointees notes a safe range that is about to be filled, if it depends on what a pointer points to.
func (m *Machine) forgetWithPointees(id BoundsID) {
	isEmpty := m.safeRanges[id].bytes == 0
	if isEmpty && m.Program.Bounds[id][0].Kind == InPointee {
		m.pointeeRanges = append(m.pointeeRanges, id)
	}
}

// forgetPointees is for when some variables or blocks are gone, and others may get their addresses.
func (m *Machine) forgetPointees() {
	for _, id := range m.pointeeRanges {
		m.safeRanges[id] = safeRange{}
	}
	m.pointeeRanges = m.pointeeRanges[:0]
}

func (m *Machine) reportOverrun(a access, within object) {
	if !m.mayReport() {
		return
	}
	side, outside := "past the end", max(a.address, within.end())
	if a.address < within.start {
		side, outside = "before the start", a.address
	}
	m.reportf("%s%s %s of %v lands in %s", a.subject(), within.index(outside), side, within, m.landing(within, outside))
}
