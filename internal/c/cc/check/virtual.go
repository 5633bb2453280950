package check

import (
	"slices"

	"bgisnake/internal/c/cc/ir"
	"bgisnake/internal/c/cc/syntax"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// virtuals is what a class has for its virtual functions.
//
// An object points to a table, which has for each of them its address, and how far "this" must move for it.
// As in Turbo C++, a class shares that pointer with its first base, or else has its own before its members.
type virtuals struct {
	tablePointer *types.Field // or nil
	slots        []*routine   // of its own table
	declared     []*routine   // the virtual functions that it declares itself
	pureFunction *routine     // that makes it abstract, or nil
	tableObjects []tableObject
}

// firstBase returns the base whose table the class shares, or nil.
func (k *class) firstBase() *base {
	for _, b := range k.bases {
		if !b.isVirtual && b.field.Offset == 0 && b.tablePointer != nil {
			return b
		}
	}
	return nil
}

func (c *checker) placeTablePointer(k *class, members []*syntax.Declaration) {
	declaresVirtual := func(d *syntax.Declaration) bool { return d.Specifiers != nil && d.Specifiers.Virtual }
	hasTable := func(b *base) bool { return b.tablePointer != nil }
	first := k.firstBase()
	switch {
	case first != nil:
		k.tablePointer, k.slots = first.tablePointer, slices.Clone(first.slots)
	case slices.ContainsFunc(members, declaresVirtual) || slices.ContainsFunc(k.bases, hasTable):
		pointer := c.PointerTo(c.Char)
		k.tablePointer = k.t.Record.Reserve(pointer, pointer.Size())
	}
}

// addIfVirtual gives a member function a slot if it is declared virtual, or overrides one that is.
func (k *class) addIfVirtual(r *routine) {
	for _, ancestor := range k.ancestors {
		r.isVirtual = r.isVirtual || slices.ContainsFunc(ancestor.declared, r.overrides)
	}
	if !r.isVirtual {
		return
	}
	k.declared = append(k.declared, r)
	if !slices.ContainsFunc(k.slots, r.overrides) {
		k.slots = append(k.slots, r)
	}
}

// refuseMovedResults is for a function that returns a pointer to a derived class where the one that
// it overrides returns a base. A call through the table would have to move that pointer.
func (c *checker) refuseMovedResults(k *class) {
	for _, ancestor := range k.ancestors {
		for _, overridden := range ancestor.declared {
			i := slices.IndexFunc(k.declared, overridden.overrides)
			if i >= 0 && c.isMovedOnTheWay(k.declared[i].object.Type.Elem, overridden.object.Type.Elem) {
				pos := k.declared[i].object.Pos
				token.Fail(pos, "bgisnake lacks a virtual function whose result must be moved to a base")
			}
		}
	}
}

// isMovedOnTheWay reports whether a pointer changes its value when it is converted to another type.
func (c *checker) isMovedOnTheWay(from, to *types.Type) bool {
	if !c.areRelatedPointers(from, to) || !c.classOf(from.Elem).isA(c.classOf(to.Elem)) {
		return false
	}
	offset, isFixed := c.classOf(from.Elem).offsetOf(c.classOf(to.Elem))
	return !isFixed || offset != 0
}

func (r *routine) overrides(other *routine) bool { return r.name == other.name && r.isSameAs(other) }

// A table is the one that a subobject points to.
type table struct {
	*subobject
	entries []tableEntry
}

type tableEntry struct {
	*routine
	move int // from the subobject to the one that has the function
}

// tables returns those of a whole object.
func (k *class) tables() (tables []table) {
	all := k.allSubobjects()
	hasTable := map[int]bool{} // by the offset of the pointer
	for _, s := range all {
		if s.tablePointer == nil || hasTable[s.offset+s.tablePointer.Offset] {
			continue
		}
		hasTable[s.offset+s.tablePointer.Offset] = true
		t := table{subobject: s}
		for _, slot := range s.slots {
			t.entries = append(t.entries, finalOverrider(all, s, slot))
		}
		tables = append(tables, t)
	}
	return tables
}

func finalOverrider(all []*subobject, s *subobject, slot *routine) tableEntry {
	declarer := s
	for declarer.class != slot.class {
		declarer = declarer.parts[slices.Index(declarer.bases, declarer.firstBase())]
	}
	for _, candidate := range all {
		i := slices.IndexFunc(candidate.declared, slot.overrides)
		if i >= 0 && candidate.contains(declarer) {
			return tableEntry{candidate.declared[i], candidate.offset - s.offset}
		}
	}
	return tableEntry{routine: slot}
}

// requireConcrete is for where a whole object is made.
func (k *class) requireConcrete(pos token.Pos) {
	pure := k.pureFunction
	if pure == nil {
		return
	}
	if pure.name == completeDestructorName {
		pure = pure.class.destructor
	}
	token.Fail(pos, "there can be no object of %v, since '%s' is pure", k.t, pure.object.Name)
}

func (k *class) findPureFunction() *routine {
	for _, t := range k.tables() {
		for _, entry := range t.entries {
			if entry.isPure {
				return entry.routine
			}
		}
	}
	return nil
}

func (c *checker) tableEntrySize() int { return c.PointerTo(c.Void).Size() + c.Int.Size() }

// setTablePointers makes an object one of its class, as a constructor and a destructor do.
func (c *checker) setTablePointers(pos token.Pos, k *class) (statements []ir.Expr) {
	if k.tableObjects == nil {
		for _, t := range k.tables() {
			k.tableObjects = append(k.tableObjects, tableObject{t.subobject, c.encodeTable(pos, t)})
		}
	}
	for _, t := range k.tableObjects {
		pointer := part(follow(c.this(pos), t.path), t.tablePointer)
		statements = append(statements, c.assign(pos, pointer, c.addressAs(c.use(t.object, pos), c.Char)))
	}
	return statements
}

type tableObject struct {
	*subobject
	object *ir.Object
}

// encodeTable leaves a null pointer for a pure function, whose call is then a crash.
func (c *checker) encodeTable(pos token.Pos, t table) *ir.Object {
	size, pointer := c.tableEntrySize(), c.PointerTo(c.Void)
	o := &ir.Object{Storage: ir.Static, Pos: pos, IsDefined: true, Data: &ir.Data{}}
	o.Type = types.ArrayOf(c.Char, size*max(len(t.entries), 1))
	for i, entry := range t.entries {
		if !entry.isPure {
			place := types.Field{Type: pointer, Offset: i * size}
			encode(o.Data, element{Field: place, value: c.addressOfRoutine(entry.routine, pos)})
		}
		encodeInteger(o.Data, types.Field{Type: c.Int, Offset: i*size + pointer.Size()}, int64(entry.move))
	}
	c.unit.Literals = append(c.unit.Literals, o)
	return o
}

// dispatch returns the function and the "this" for a virtual call. The latter must be worked out first.
func (c *checker) dispatch(pos token.Pos, r *routine, object ir.Expr) (function, this ir.Expr) {
	address := c.address(object)
	saved := c.newTemporary(pos, address.Type())
	field := func(t *types.Type, offset int) ir.Expr {
		offset += c.tableEntrySize() * slices.IndexFunc(r.class.slots, r.overrides)
		entry := moved(part(c.deref(pos, saved), r.class.tablePointer), integer(c.Int, int64(offset)))
		return &ir.Deref{Typed: typed(t), Pointer: entry}
	}
	pointer := c.PointerTo(r.object.Type)
	this = sequenceOf(c.assign(pos, saved, address), moved(saved, field(c.Int, pointer.Size())))
	return field(pointer, 0), this
}
