package types

import "cmp"

// A Record is a structure or a union.
type Record struct {
	Tag        string
	IsUnion    bool
	IsComplete bool
	// IsClass says that it is one of C++, whose tag is a type's name.
	IsClass bool
	Fields  []*Field
	Size    int

	byName    map[string]*Field
	alignment int
	nextBit   int // where a further bit field could start
}

// A Field is a member of a record.
type Field struct {
	Name   string
	Type   *Type
	Offset int
	// Width is the number of bits of a bit field, or 0. They start at bit Shift of the word at Offset.
	Width, Shift int
}

// WordBits is the widest that a bit field can be.
const WordBits = 16

// NewRecord returns the type of a record that has no members yet.
func NewRecord(tag string, isUnion bool) *Type {
	return &Type{Kind: Struct, Record: &Record{Tag: tag, IsUnion: isUnion, byName: map[string]*Field{}}}
}

// Field returns the member of a name, or nil.
func (r *Record) Field(name string) *Field { return r.byName[name] }

// Add lays out the next member.
func (r *Record) Add(name string, t *Type) {
	field := r.Reserve(t, t.Size())
	field.Name = name
	r.keep(field)
}

// Reserve lays out a part that is no member, such as a base class, of which only some bytes may be needed.
func (r *Record) Reserve(t *Type, size int) *Field {
	field := &Field{Type: t}
	if !r.IsUnion {
		field.Offset = RoundUp(r.Size, t.Alignment())
	}
	r.alignment = max(r.alignment, t.Alignment())
	r.Size = max(r.Size, field.Offset+size)
	r.nextBit = 8 * r.Size
	return field
}

// AddBits lays out a bit field. It follows the one before if it then fits into the word at
// that byte, and otherwise starts at the next byte. So does what follows a field of no width.
func (r *Record) AddBits(name string, t *Type, width int) {
	if r.IsUnion {
		r.nextBit = 0
	} else if width == 0 || r.nextBit%8+width > WordBits {
		r.nextBit = 8 * r.Size
	}
	if name != "" {
		r.keep(&Field{Name: name, Type: t, Offset: r.nextBit / 8, Width: width, Shift: r.nextBit % 8})
	}
	r.nextBit += width
	r.Size = max(r.Size, (r.nextBit+7)/8)
}

// Complete ends the list of members.
func (r *Record) Complete() {
	r.IsComplete = true
	r.Size = RoundUp(r.Size, max(r.alignment, 1))
}

func (r *Record) keep(field *Field) {
	r.Fields = append(r.Fields, field)
	r.byName[field.Name] = field
}

// String returns the record as C names it.
func (r *Record) String() string {
	if r.IsClass && r.Tag != "" {
		return r.Tag
	}
	keyword := "struct "
	if r.IsUnion {
		keyword = "union "
	}
	return keyword + cmp.Or(r.Tag, "{...}")
}
