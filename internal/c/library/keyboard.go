package library

import (
	"bgisnake/bios"
	"bgisnake/internal/keyboard"
	"bgisnake/internal/platform"
)

// enhancedKeyboard is the bit of a command to the BIOS that asks for the keys of a 101-key keyboard too.
const enhancedKeyboard = 0x10

func (s *server) bioskey(command bios.Command) int16 {
	command &^= enhancedKeyboard
	if command == bios.ShiftFlags {
		return int16(s.PollShiftState())
	}
	return int16(s.BIOS.Bioskey(command))
}

func (s *server) kbhit() int {
	const dosTrue = -1
	seesPushedBack := s.Platform != platform.TurboC2
	switch {
	case len(s.pushedBack) > 0 && seesPushedBack:
		return 1
	case !s.BIOS.Kbhit():
		return 0
	case s.Platform == platform.WindowsConsole:
		return 1
	}
	return dosTrue
}

func (s *server) getch() byte {
	const windowsPrefix, lastFunctionKey = 224, 0x44
	if len(s.pushedBack) > 0 {
		char := s.pushedBack[0]
		s.pushedBack = nil
		return char
	}
	char := s.BIOS.Getch()
	if char != 0 || s.Platform != platform.WindowsConsole {
		return char
	}
	scanCode := s.BIOS.Getch()
	s.pushedBack = []byte{scanCode}
	if scanCode > lastFunctionKey {
		return windowsPrefix
	}
	return 0
}

// ungetch has room for one character.
func (s *server) ungetch(char int) int {
	const eof = -1
	if len(s.pushedBack) > 0 {
		return eof
	}
	s.pushedBack = []byte{byte(char)}
	return char
}

// readLine lets a line be typed and edited. DOS hands over nothing before Enter.
func (s *server) readLine() []byte {
	const longestLine = 127
	if s.OnlyEnter {
		s.AwaitEnter()
		return []byte{'\n'}
	}
	s.ReadsLine = true
	defer func() { s.ReadsLine = false }()
	line := keyboard.Line{Room: longestLine, Echo: s.Screen.Echo}
	for {
		switch char := s.BIOS.Getch(); char {
		case '\r':
			s.Screen.Echo([]byte{'\n'})
			return append(line.Text, '\n')
		case 0: // an extended key, whose scan code follows
			s.BIOS.Getch()
		case '\n':
		default:
			line.Type(char)
		}
	}
}
