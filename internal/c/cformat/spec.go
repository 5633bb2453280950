package cformat

import "bgisnake/internal/platform"

// A spec is one of printf's conversion specifications: %[flags][width][.precision][size]verb.
type spec struct {
	isLeft       bool  // -
	isAlternate  bool  // #
	isZeroFilled bool  // 0
	plus         byte  // + or a space, if either is given
	width        int16 // negative if there is none
	precision    int16 // likewise
	isShort      bool  // h
	isLong       bool  // l
	isLongDouble bool  // L
	distance     Distance
	verb         byte
}

// A stage is how far a specification has come. Each part is allowed only up to some stage.
type stage int

const (
	inFlags stage = iota
	afterZero
	inWidth
	inPrecision
	inSize
)

// parseSpec reads what follows a percent sign, and takes an argument for each star. It returns the rest of the format.
// The verb is the first character that is not allowed where it stands, or 0 at the end of the format.
func parseSpec(p platform.Platform, format []byte, args Arguments) (spec, []byte) {
	parser := specParser{spec: spec{width: -1, precision: -1}, isTurboC2: p == platform.TurboC2, args: args}
	for i, c := range format {
		if !parser.accept(c) {
			parser.verb = c
			return parser.spec, format[i+1:]
		}
	}
	return parser.spec, nil
}

type specParser struct {
	spec
	stage     stage
	hasStar   bool // in the part that is being read
	isTurboC2 bool
	args      Arguments
}

func (s *specParser) accept(c byte) bool {
	switch {
	case s.stage == inFlags && s.acceptFlag(c):
		return true
	case isDigit(int(c)):
		return s.acceptDigit(int16(c - '0'))
	case c == '*':
		return s.acceptStar()
	case c == '.':
		return s.acceptDot()
	}
	return s.acceptSize(c)
}

func (s *specParser) acceptFlag(c byte) bool {
	switch c {
	case '-':
		s.isLeft = true
	case '#':
		s.isAlternate = true
	case '+', ' ':
		s.plus = max(s.plus, c)
	case '0':
		if !s.isLeft {
			s.isZeroFilled = true
			s.stage = afterZero
		}
	default:
		return false
	}
	return true
}

func (s *specParser) acceptDigit(digit int16) bool {
	switch {
	case s.hasStar || s.stage == inSize:
		return false
	case s.stage <= inWidth:
		s.stage = inWidth
		s.width = 10*max(s.width, 0) + digit
	default:
		s.precision = 10*max(s.precision, 0) + digit
	}
	return true
}

func (s *specParser) acceptStar() bool {
	n := s.args.Int()
	switch {
	case s.stage < inWidth:
		s.stage = inWidth
		s.width = n
		if n < 0 && !s.isTurboC2 {
			s.width = -n
			s.isLeft = true
		}
	case s.stage == inPrecision && !s.hasStar:
		s.precision = n
	default:
		return false
	}
	s.hasStar = true
	return true
}

func (s *specParser) acceptDot() bool {
	if s.stage > inWidth {
		return false
	}
	s.stage = inPrecision
	s.hasStar = false
	if !s.isTurboC2 {
		s.precision = 0
	}
	return true
}

func (s *specParser) acceptSize(c byte) bool {
	switch c {
	case 'h':
		s.isLong = false
		s.isShort = true
	case 'l':
		s.isLong = true
		s.isShort = false
	case 'L':
		s.isLong = false
		s.isLongDouble = true
		s.isShort = false
	case 'N':
		s.distance = Near
	case 'F':
		s.distance = Far
	default:
		return false
	}
	s.stage = inSize
	return true
}
