package native

import (
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"debug/pe"
	"fmt"
	"slices"

	"bgisnake/internal/c/library"
	"bgisnake/internal/c/source"
)

// A lineTable tells which line of the source each stretch of machine code is from.
type lineTable []lineEntry

type lineEntry struct {
	from     library.Address
	location source.Location // no location for code that is not the user's
}

// locate returns the location of the first of some return addresses that has one.
func (t lineTable) locate(addresses []library.Address) source.Location {
	for _, address := range addresses {
		after, _ := slices.BinarySearchFunc(t, address, func(e lineEntry, a library.Address) int {
			return cmp.Compare(e.from, a)
		})
		if after > 0 && t[after-1].location.Line > 0 {
			return t[after-1].location
		}
	}
	return source.Location{}
}

// readLineTable reads an executable's debug information. Where there is none, reports go without lines.
func readLineTable(path string, program *source.Program) (table lineTable) {
	data, main := openDebugInfo(path)
	if data == nil {
		return nil
	}
	for units := data.Reader(); ; units.SkipChildren() {
		unit, _ := units.Next()
		if unit == nil {
			break
		}
		lines, _ := data.LineReader(unit)
		for entry := (dwarf.LineEntry{}); lines != nil && lines.Next(&entry) == nil; {
			var location source.Location
			if !entry.EndSequence && entry.File != nil {
				location = program.FindLocation(fmt.Sprintf("%s:%d", entry.File.Name, entry.Line))
			}
			table = append(table, lineEntry{library.Address(entry.Address - main), location})
		}
	}
	// Where one stretch ends and the next starts, the start counts.
	slices.SortStableFunc(table, func(a, b lineEntry) int {
		return cmp.Or(cmp.Compare(a.from, b.from), min(a.location.Line, 1)-min(b.location.Line, 1))
	})
	return table
}

func openDebugInfo(path string) (data *dwarf.Data, main uint64) {
	if file, err := elf.Open(path); err == nil {
		defer file.Close()
		symbols, _ := file.Symbols()
		i := slices.IndexFunc(symbols, func(s elf.Symbol) bool { return s.Name == "main" })
		if i >= 0 {
			data, _ = file.DWARF()
			return data, symbols[i].Value
		}
	} else if file, err := pe.Open(path); err == nil {
		defer file.Close()
		header, is64 := file.OptionalHeader.(*pe.OptionalHeader64)
		i := slices.IndexFunc(file.Symbols, func(s *pe.Symbol) bool { return s.Name == "main" && s.SectionNumber > 0 })
		if i >= 0 && is64 {
			data, _ = file.DWARF()
			symbol := file.Symbols[i]
			section := file.Sections[symbol.SectionNumber-1]
			return data, header.ImageBase + uint64(section.VirtualAddress+symbol.Value)
		}
	}
	return nil, 0
}
