package libc

import (
	"encoding/binary"

	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/vm"
)

var searchCalls = []call{
	{"dir", "int findfirst(const char *, struct ffblk *, int)", fn3(rt.findfirst)},
	{"dir", "int findnext(struct ffblk *)", fn1(rt.findnext)},
	{"dirent", "DIR *opendir(char *)", fn1(rt.opendir)},
	{"dirent", "struct dirent *readdir(DIR *)", fn1(rt.readdir)},
	{"dirent", "void rewinddir(DIR *)", proc1(rt.rewinddir)},
	{"dirent", "int closedir(DIR *)", fn1(rt.closedir)},
}

// searches has what the latest calls of findfirst have found. DOS has no call that ends one, so old ones are forgotten.
type searches struct {
	count uint32
	found [256][]dosfile.Info
}

// An ffblk is a struct ffblk, or a struct find_t. The first three fields are the part that is DOS's own.
type ffblk struct {
	Search, Next uint32
	_            [13]byte
	Attributes   dosfile.Attributes
	Stamp        stamp
	Size         int32
	Name         [13]byte
}

const (
	ffblkNextAt = 4
	ffblkNameAt = 30
)

func (r *Runtime) startSearch(pattern text, block pointer, attributes int) error {
	found, err := r.dos.Search(r.fileName(pattern), dosfile.Attributes(attributes))
	r.m.Charge(dosCost * len(found))
	s := &r.searches
	s.count++
	s.found[byte(s.count)] = found
	r.store(block, ffblk{Search: s.count})
	return err
}

func (r *Runtime) continueSearch(block pointer) error {
	b, s := load[ffblk](r, block), &r.searches
	found := s.found[byte(b.Search)]
	isForgotten := s.count-b.Search >= uint32(len(s.found))
	if isForgotten || b.Next >= uint32(len(found)) {
		return dosfile.ErrNoMoreFiles
	}
	file := found[b.Next]
	b = ffblk{
		Search: b.Search, Next: b.Next + 1,
		Attributes: file.Attributes, Stamp: stampOf(file.Modified), Size: int32(file.Size),
	}
	copy(b.Name[:len(b.Name)-1], file.Name)
	r.store(block, b)
	return nil
}

func (r *Runtime) searchFirst(pattern text, block pointer, attributes int) error {
	if err := r.startSearch(pattern, block, attributes); err != nil {
		return err
	}
	return r.continueSearch(block)
}

func (r *Runtime) findfirst(pattern text, block pointer, attributes int) int {
	return r.status(r.searchFirst(pattern, block, attributes))
}

func (r *Runtime) findnext(block pointer) int { return r.status(r.continueSearch(block)) }

// opendir returns a DIR, which is an ffblk.
func (r *Runtime) opendir(name text) pointer {
	folder := r.heap.Alloc(binary.Size(ffblk{}))
	if folder == 0 {
		r.setErrno(enomem)
		return 0
	}
	if r.status(r.startSearch(append(name, `\*.*`...), folder, int(dosfile.Directory))) != 0 {
		r.free(folder)
		return 0
	}
	return folder
}

func (r *Runtime) readdir(folder pointer) pointer {
	if vm.IsNull(folder) || r.continueSearch(folder) != nil {
		return 0
	}
	return folder.Add(ffblkNameAt)
}

func (r *Runtime) rewinddir(folder pointer) { r.m.SetLong(folder.Add(ffblkNextAt), 0) }

func (r *Runtime) closedir(folder pointer) int {
	if vm.IsNull(folder) {
		return r.status(dosfile.ErrBadHandle)
	}
	r.free(folder)
	return 0
}
