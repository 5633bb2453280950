package source

import (
	"maps"
	"regexp"
	"slices"
)

// versionsAmong leaves out the listings that are only a main function: those with no #include, where another has one.
func (p page) versionsAmong(listings []span) []span {
	versions := slices.DeleteFunc(slices.Clone(listings), func(s span) bool {
		return !slices.ContainsFunc(p.lines[s.first:s.end], line.isInclude)
	})
	if len(versions) == 0 {
		return listings
	}
	return versions
}

// lastComplete returns the last version that is neither an outline nor a small example, or else the longest.
// A complete one is at least half as long as the longest, and calls no function that only another version has.
func (p page) lastComplete(versions []span) span {
	if len(versions) == 1 {
		return versions[0]
	}
	anywhere := map[string]int{}
	longest, longestSize := versions[0], 0
	for _, version := range versions {
		maps.Copy(anywhere, p.definitionsIn(version))
		size := p.codeSize(version)
		if size >= longestSize {
			longest, longestSize = version, size
		}
	}
	for _, version := range slices.Backward(versions) {
		if 2*p.codeSize(version) >= longestSize && !p.leavesOut(version, anywhere) {
			return version
		}
	}
	return longest
}

func (p page) codeSize(s span) (size int) {
	for _, l := range p.lines[s.first:s.end] {
		size += len(l.shape)
	}
	return size
}

// definitionsIn returns the line on which each function of a span is first defined.
func (p page) definitionsIn(s span) map[string]int {
	definitions := map[string]int{}
	for i := s.end - 1; i >= s.first; i-- {
		for _, name := range definedOn(p.lines, i) {
			definitions[name] = i
		}
	}
	return definitions
}

var call = regexp.MustCompile(`(\w+)\s*\(`)

// leavesOut reports whether a version has dots in the place of code, or calls one of some functions that it lacks.
func (p page) leavesOut(version span, functions map[string]int) bool {
	own := p.definitionsIn(version)
	for _, l := range p.lines[version.first:version.end] {
		if l.shape == "..." || l.shape == "…" {
			return true
		}
		for _, match := range call.FindAllStringSubmatch(l.shape, -1) {
			_, isOwn := own[match[1]]
			_, isElsewhere := functions[match[1]]
			if isElsewhere && !isOwn {
				return true
			}
		}
	}
	return false
}

// A repetition is a function of the chosen version that the page gives again, by the lines on which the two start.
type repetition struct {
	name         string
	first, again int
}

// repetitions returns those after the chosen version that are in no other, the last of each name.
func (p page) repetitions() (repetitions []repetition) {
	later := map[string]int{}
	from := p.chosen.end
	pageEnd := span{len(p.lines), len(p.lines)}
	for _, version := range append(slices.Clip(p.versions), pageEnd) {
		for i := from; i < version.first; i++ {
			for _, name := range definedOn(p.lines, i) {
				later[name] = i
			}
		}
		from = max(from, version.end)
	}
	if len(later) == 0 {
		return nil
	}
	for i := p.chosen.first; i < p.chosen.end; i++ {
		for _, name := range definedOn(p.lines, i) {
			if again, ok := later[name]; ok {
				repetitions = append(repetitions, repetition{name, i, again})
				delete(later, name)
			}
		}
	}
	return repetitions
}
