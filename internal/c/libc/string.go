package libc

import (
	"bytes"
	"slices"

	"bgisnake/internal/c/vm"
)

// stringCalls also have far variants, such as _fstrlen.
var stringCalls = []call{
	{"string", "size_t strlen(const char *)", fn1(rt.length)},
	{"string", "char *strcpy(char *, const char *)", fn2(rt.strcpy)},
	{"string", "char *strncpy(char *, const char *, size_t)", fn3(rt.strncpy)},
	{"string", "char *strcat(char *, const char *)", fn2(rt.strcat)},
	{"string", "char *strncat(char *, const char *, size_t)", fn3(rt.strncat)},
	{"string", "int strcmp(const char *, const char *)", fn2(rt.strcmp)},
	{"string", "int strncmp(const char *, const char *, size_t)", fn3(rt.strncmp)},
	{"string", "int stricmp(const char *, const char *)", fn2(rt.stricmp)},
	{"string", "int strnicmp(const char *, const char *, size_t)", fn3(rt.strnicmp)},
	{"string", "char *strchr(const char *, int)", fn2(rt.strchr)},
	{"string", "char *strrchr(const char *, int)", fn2(rt.strrchr)},
	{"string", "char *strstr(const char *, const char *)", fn2(rt.strstr)},
	{"string", "char *strpbrk(const char *, const char *)", fn2(rt.strpbrk)},
	{"string", "size_t strspn(const char *, const char *)", fn2(rt.strspn)},
	{"string", "size_t strcspn(const char *, const char *)", fn2(rt.strcspn)},
	{"string", "char *strtok(char *, const char *)", fn2(rt.strtok)},
	{"string", "char *strupr(char *)", fn1(rt.strupr)},
	{"string", "char *strlwr(char *)", fn1(rt.strlwr)},
	{"string", "char *strrev(char *)", fn1(rt.strrev)},
	{"string", "char *strset(char *, int)", fn2(rt.strset)},
	{"string", "char *strnset(char *, int, size_t)", fn3(rt.strnset)},
}

var otherStringCalls = []call{
	{"string", "char *stpcpy(char *, const char *)", fn2(rt.stpcpy)},
	{"string+", "char *_stpcpy(char *, const char *)", fn2(rt.stpcpy)},
	{"string", "char *strdup(const char *)", fn1(rt.strdup)},
	{"string+", "char far *_fstrdup(const char far *)", fn1(rt.farStrdup)},
	{"string+", "int strcoll(const char *, const char *)", fn2(rt.strcmp)},
	{"string+", "size_t strxfrm(char *, const char *, size_t)", fn3(rt.strxfrm)},
	{"", "int strcmpi(const char *, const char *)", fn2(rt.stricmp)},
	{"", "int strncmpi(const char *, const char *, size_t)", fn3(rt.strnicmp)},
	{"mem string", "void movedata(unsigned, unsigned, unsigned, unsigned, size_t)", proc5(rt.movedata)},
	{"stdlib", "void swab(char *, char *, int)", proc3(rt.swab)},
}

// textUpTo returns a copy of a string, or of its start.
func (r *Runtime) textUpTo(p pointer, most int) text { return r.m.Bytes(p, r.lengthUpTo(p, most)) }

// lengthUpTo looks at no more than most bytes.
func (r *Runtime) lengthUpTo(p pointer, most int) int {
	if most > 0 {
		r.m.CheckText(p)
	}
	length := 0
	for length < min(most, int(r.maxSize())) && r.m.Byte(p.Add(length)) != 0 {
		length++
	}
	r.m.Charge(length)
	return length
}

// strcpy measures before it copies, so that it ends even if it overwrites the zero.
func (r *Runtime) strcpy(to, from pointer) pointer {
	r.copyUp(to, from, r.length(from)+1, 1)
	return to
}

func (r *Runtime) stpcpy(to, from pointer) pointer {
	length := r.length(from)
	return r.memcpy(to, from, uint(length+1)).Add(length)
}

func (r *Runtime) strncpy(to, from pointer, size uint) pointer {
	count := min(r.lengthUpTo(from, int(size))+1, int(size))
	r.m.CheckWrite(to, int(size))
	r.copyUp(to, from, count, 1)
	r.memset(to.Add(count), 0, size-uint(count))
	return to
}

func (r *Runtime) strcat(to, from pointer) pointer {
	r.stpcpy(to.Add(r.length(to)), from)
	return to
}

func (r *Runtime) strncat(to, from pointer, most uint) pointer {
	r.m.WriteString(to.Add(r.length(to)), r.textUpTo(from, int(most)))
	return to
}

func (r *Runtime) strxfrm(to pointer, from text, size uint) int {
	if len(from) < int(size) {
		r.m.WriteString(to, from)
	}
	return len(from)
}

func (r *Runtime) strdup(s text) pointer { return r.putText(r.heap.Alloc(len(s)+1), string(s)) }

func (r *Runtime) farStrdup(p farPointer) farPointer {
	s := r.text(pointer(p))
	return farPointer(r.putText(r.farHeap.Alloc(len(s)+1), string(s)))
}

func (r *Runtime) compare(a, b pointer, most uint, fold func(byte) byte) int {
	length := r.lengthUpTo(a, int(most))
	order := difference(r.bytes(a, length), r.bytes(b, length), fold)
	if order != 0 || length == int(most) {
		return order
	}
	return -int(r.m.Byte(b.Add(length)))
}

func (r *Runtime) strcmp(a, b pointer) int              { return r.strncmp(a, b, r.maxSize()) }
func (r *Runtime) stricmp(a, b pointer) int             { return r.strnicmp(a, b, r.maxSize()) }
func (r *Runtime) strncmp(a, b pointer, most uint) int  { return r.order(r.compare(a, b, most, same)) }
func (r *Runtime) strnicmp(a, b pointer, most uint) int { return r.compare(a, b, most, r.fold()) }

func (r *Runtime) strchr(p pointer, c int) pointer {
	return at(p, bytes.IndexByte(r.bytes(p, r.length(p)+1), byte(c)))
}

func (r *Runtime) strrchr(p pointer, c int) pointer {
	return at(p, bytes.LastIndexByte(r.bytes(p, r.length(p)+1), byte(c)))
}

func (r *Runtime) strstr(p pointer, part text) pointer { return at(p, bytes.Index(r.text(p), part)) }

// span counts the bytes at the start of a string that are in a set, or that are not.
func (r *Runtime) span(p pointer, set text, isIn bool) int {
	var has [256]bool
	for _, c := range set {
		has[c] = true
	}
	has[0] = !isIn
	count := 0
	for count < int(r.maxSize()) && has[r.m.Byte(p.Add(count))] == isIn {
		count++
	}
	r.m.Charge(count)
	return count
}

func (r *Runtime) strspn(p pointer, set text) int  { return r.span(p, set, true) }
func (r *Runtime) strcspn(p pointer, set text) int { return r.span(p, set, false) }

func (r *Runtime) strpbrk(p pointer, set text) pointer {
	found := p.Add(r.strcspn(p, set))
	if r.m.Byte(found) == 0 {
		return 0
	}
	return found
}

func (r *Runtime) strtok(p pointer, separators text) pointer {
	if vm.IsNull(p) {
		p = r.tokens
	}
	token := p.Add(r.strspn(p, separators))
	r.tokens = token.Add(r.strcspn(token, separators))
	if r.tokens == token {
		return 0
	}
	if r.m.Byte(r.tokens) != 0 {
		r.m.SetByte(r.tokens, 0)
		r.tokens = r.tokens.Add(1)
	}
	return token
}

func (r *Runtime) mapText(p pointer, change func(byte) byte) pointer {
	for i, c := range r.text(p) {
		r.m.SetByte(p.Add(i), change(c))
	}
	return p
}

func (r *Runtime) strupr(p pointer) pointer { return r.mapText(p, upper) }
func (r *Runtime) strlwr(p pointer) pointer { return r.mapText(p, lower) }

func (r *Runtime) strrev(p pointer) pointer {
	s := r.text(p)
	slices.Reverse(s)
	r.m.Write(p, s)
	return p
}

func (r *Runtime) strset(p pointer, c int) pointer { return r.strnset(p, c, r.maxSize()) }

func (r *Runtime) strnset(p pointer, c int, most uint) pointer {
	return r.memset(p, c, uint(r.lengthUpTo(p, int(most))))
}
