package c

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bgisnake/bios"
	"bgisnake/internal/keyboard"
	"bgisnake/internal/platform"
	"bgisnake/internal/winconsole"
)

const (
	number = `(0[xX][[:xdigit:]]+|\d+)\b`
	bound  = `('[^'\\]'|\w+)`
)

var (
	anyNumber = regexp.MustCompile(`\b` + number)
	// testedNumbers find a number that the source compares with, gives a name to, or asks Windows about.
	testedNumbers = []*regexp.Regexp{
		regexp.MustCompile(`(?:[=!]=|\bcase\b|#\s*define\s+\w+\s|\bconst\b[\w\s]*=)[\s(]*` + number),
		regexp.MustCompile(`\b` + number + `\s*[=!]=`),
		regexp.MustCompile(`(?i)key\w*\s*\(\s*` + number),
	}
	// testedRange finds the ends of a range that something must lie in.
	testedRange    = regexp.MustCompile(`>=?\s*` + bound + `[\s)]*&&[^;{&|]{0,40}<=?\s*` + bound)
	enumeration    = regexp.MustCompile(`\benum\b[\s\w]*\{[^}]*\}`)
	searchedString = regexp.MustCompile(`\bstrchr\s*\(\s*"([^"]*)"`)
	highByte       = regexp.MustCompile(`>>\s*8\b|/\s*256\b|\.h\.ah\b|\bunion\b`)
	virtualKeyName = regexp.MustCompile(`\bVK_\w+`)
)

// namedVirtualKeys are those that windows.h has a name for, beside the arrows and the function keys.
var namedVirtualKeys = map[string]winconsole.VirtualKey{
	"VK_BACK": 0x08, "VK_TAB": 0x09, "VK_RETURN": 0x0d, "VK_ESCAPE": 0x1b, "VK_SPACE": 0x20,
	"VK_PRIOR": 0x21, "VK_NEXT": 0x22, "VK_END": 0x23, "VK_HOME": 0x24, "VK_INSERT": 0x2d, "VK_DELETE": 0x2e,
}

// TestedKeys returns the keys that a program seems to test for: by their characters, scan codes,
// bioskey codes or virtual keys. It errs towards too many, since a key that means nothing does no harm.
func (r Reading) TestedKeys() (keys []bios.Key) {
	small, codes := r.testedValues()
	splitsCodes := highByte.MatchString(r.Code)
	onWindows := r.Platform == platform.WindowsConsole
	for _, key := range keyboard.Keys() {
		// getch gives a scan code only for a key without a character.
		showsScanCode := isUnmodified(key) && (key.Char() == 0 || splitsCodes)
		byScanCode := showsScanCode && small[byte(key.ScanCode())]
		byVirtualKey := onWindows && isUnmodified(key) && small[byte(winconsole.VirtualKeyOf(key))]
		byCharacter := small[key.Char()] && bios.KeyOf(key.Char()) == key
		if codes[key] || byScanCode || byVirtualKey || byCharacter {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// testedValues returns the values of one byte that the source tests for, and the larger numbers anywhere in it.
func (r Reading) testedValues() (small map[byte]bool, codes map[bios.Key]bool) {
	small, codes = map[byte]bool{}, map[bios.Key]bool{}
	shape := r.Shape()
	for _, value := range numbersIn(shape, anyNumber) {
		codes[bios.Key(value)] = true
	}
	tested := numbersIn(strings.Join(enumeration.FindAllString(shape, -1), "\n"), anyNumber)
	for _, pattern := range testedNumbers {
		tested = append(tested, numbersIn(shape, pattern)...)
	}
	for _, value := range tested {
		if value <= 0xff {
			small[byte(value)] = true
		}
	}
	_, chars := r.Literals()
	for _, match := range searchedString.FindAllStringSubmatch(r.Code, -1) {
		chars = append(chars, match[1]...)
	}
	for _, name := range virtualKeyName.FindAllString(shape, -1) {
		chars = append(chars, byte(virtualKeyNamed(name)))
	}
	for _, match := range testedRange.FindAllStringSubmatch(r.Code, -1) {
		chars = append(chars, samplesOfRange(match[1], match[2])...)
	}
	for class, member := range classMembers {
		if r.Uses(class) {
			chars = append(chars, member)
		}
	}
	for _, char := range chars {
		small[char] = true
	}
	delete(small, 0)
	return small, codes
}

// classMembers has a character that each of ctype.h's tests is true of.
var classMembers = map[string]byte{"isdigit": '5', "isalpha": 'm', "isalnum": 'm', "islower": 'm', "isupper": 'M'}

// samplesOfRange returns the ends and the middle of a range of printable characters.
func samplesOfRange(from, to string) []byte {
	valueOf := func(bound string) uint64 {
		if bound[0] == '\'' {
			return uint64(bound[1])
		}
		value, _ := strconv.ParseUint(bound, 0, 8) // 0 for a name
		return value
	}
	first, last := valueOf(from), valueOf(to)
	if first < ' ' || last > '~' || first > last {
		return nil
	}
	return []byte{byte(first), byte((first + last) / 2), byte(last)}
}

func numbersIn(text string, pattern *regexp.Regexp) (values []uint16) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		if value, err := strconv.ParseUint(match[1], 0, 16); err == nil {
			values = append(values, uint16(value))
		}
	}
	return values
}

func virtualKeyNamed(name string) winconsole.VirtualKey {
	const virtualF1 = 0x70
	if function, err := strconv.Atoi(strings.TrimPrefix(name, "VK_F")); err == nil {
		return winconsole.VirtualKey(virtualF1 + function - 1)
	}
	return namedVirtualKeys[name]
}

func isUnmodified(key bios.Key) bool { return bios.Translate(key.ScanCode(), 0) == key }
