package cprog

import (
	"strings"

	"bgisnake/bgi"
	"bgisnake/internal/tty"
)

type videoMode int

const (
	textMode videoMode = iota
	graphicsMode
	// leavingGraphics follows closegraph. The picture stays until the program
	// does something more, so that one that just exits leaves its last screen.
	leavingGraphics
)

func switchMode(mode videoMode) func(*session, *request) reply {
	return func(s *session, _ *request) reply {
		s.setMode(mode)
		return reply{}
	}
}

func (s *session) setMode(mode videoMode) {
	switch {
	case mode == graphicsMode:
		s.Screen.InitGraph()
		s.Console.SetMode(tty.GraphicsRows)
	case s.mode == textMode:
		return
	case mode == textMode:
		s.Screen.RestoreCrtMode()
		s.Console.SetMode(tty.TextRows)
	default:
		s.Screen.CloseGraph()
	}
	s.mode = mode
}

// settle finishes what closegraph began.
func (s *session) settle() {
	if s.mode == leavingGraphics {
		s.setMode(textMode)
	}
}

func prints(arity int, do func(*session, *request)) call {
	return output(arity, func(s *session, r *request) {
		s.settle()
		do(s, r)
	})
}

// consoleCalls is what conio.h, stdio.h and dos.h do besides waiting.
var consoleCalls = map[string]call{
	"print":          prints(0, func(s *session, r *request) { s.Console.Print(r.data) }),
	"cprint":         prints(0, func(s *session, r *request) { s.inColor(func() { s.Console.Print(r.data) }) }),
	"cls":            prints(0, func(s *session, _ *request) { s.inColor(s.Console.Clear) }),
	"gotoxy":         prints(2, func(s *session, r *request) { s.Console.MoveCursor(r.args[0]-1, r.args[1]-1) }),
	"textcolor":      prints(1, func(s *session, r *request) { s.ink = bgi.Color(r.args[0]) & bgi.White }),
	"textbackground": prints(1, func(s *session, r *request) { s.paper = bgi.Color(r.args[0]) & bgi.LightGray }),
	"where": {do: func(s *session, _ *request) reply {
		column, row := s.Console.Cursor()
		return values(column+1, row+1)
	}},
	"sound": {do: func(s *session, r *request) reply {
		if s.OnSound != nil {
			s.OnSound(r.args[0])
		}
		return reply{}
	}},
}

// inColor is for conio's calls; printf knows nothing of textcolor.
func (s *session) inColor(draw func()) {
	s.Console.Ink = s.ink
	if s.mode == textMode {
		s.Console.Paper = s.paper
	}
	draw()
	s.Console.Ink, s.Console.Paper = bgi.LightGray, bgi.Black
}

// system has the two commands that games use. Nothing ever reaches a shell.
func (s *session) system(r *request) (reply, error) {
	switch command := strings.ToLower(strings.TrimSpace(string(r.data))); command {
	case "cls":
		return s.dispatch(&request{name: []byte("cls"), line: r.line})
	case "pause":
		s.settle()
		s.Console.Print([]byte("Press any key to continue . . .\n"))
		return s.dispatch(&request{name: []byte("bioskey")})
	default:
		return reply{}, s.refuse(r, "bgisnake lacks system(%.80q); it has only cls and pause", command)
	}
}
