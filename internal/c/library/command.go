package library

import (
	"image"
	"regexp"
	"strconv"
	"strings"

	"bgisnake/bios"
	"bgisnake/internal/calllog"
	"bgisnake/internal/platform"
	"bgisnake/internal/screen"
)

var (
	commandWords = regexp.MustCompile(`^\s*@?([a-z]*)\s*(.*?)\s*(>\s*nul\s*)?$`)
	modeSize     = regexp.MustCompile(`(cols|lines)\s*=\s*(\d{1,4})|^(\d{1,4})(?:\s*,\s*(\d{1,4}))?$`)
)

// system has the commands that games use. Nothing ever reaches a shell.
func (s *server) system(line string) (failed bool) {
	for command := range strings.SplitSeq(strings.ToLower(s.source.Decode(line)), "&") {
		if !s.runCommand(command) {
			s.refuse("bgisnake lacks system(%.80q); it has only cls, pause, color, title and mode",
				strings.TrimSpace(command))
			return true
		}
	}
	return false
}

func (s *server) runCommand(command string) (known bool) {
	words := commandWords.FindStringSubmatch(strings.ReplaceAll(command, "\n", " "))
	name, argument, isQuiet := words[1], words[2], words[3] != ""
	onWindows := s.Platform == platform.WindowsConsole
	switch name {
	case "cls":
		if onWindows {
			s.noteOutput(func() calllog.Call { return calllog.Call{Name: name} })
		}
		s.cls()
	case "pause":
		if !isQuiet {
			s.Screen.Print([]byte("Press any key to continue . . .\n"))
		}
		s.BIOS.Bioskey(bios.Read)
	case "color":
		if onWindows {
			s.recolor(argument)
		}
	case "mode":
		if onWindows {
			size := consoleSize(argument)
			s.buffer.setMode(size)
			s.Screen.BufferRows = s.buffer.size.Y
			s.Screen.Grow(size)
			s.Screen.Clear()
		}
	case "clear": // Unix's cls, which programs try though DOS has none
		if onWindows {
			return false
		}
		s.notice(`calls system("clear"), which DOS does not know; its command is cls`)
		s.Screen.Print([]byte("Illegal command: clear.\n"))
	case "title", "chcp": // nothing that the picture shows
	default:
		return name == "" && argument == ""
	}
	return true
}

// cls is that command. DOSBox's sets video mode 3, which also ends graphics and brings a hidden cursor back.
func (s *server) cls() {
	if s.Platform == platform.WindowsConsole {
		s.Screen.Clear()
	} else {
		s.setVideoMode(screen.ColorText80)
	}
}

func (s *server) recolor(argument string) {
	if argument == "" {
		s.Screen.Recolor(screen.Normal)
		return
	}
	attribute, err := strconv.ParseUint(argument, 16, 8)
	paper, ink := attribute>>4, attribute&15
	if err == nil && paper != ink {
		s.Screen.Recolor(screen.Attribute(attribute))
	}
}

func consoleSize(argument string) (size image.Point) {
	for _, match := range modeSize.FindAllStringSubmatch(argument, -1) {
		if match[1] == "lines" {
			size.Y, _ = strconv.Atoi(match[2])
			continue
		}
		size.X, _ = strconv.Atoi(match[2] + match[3])
		if lines, err := strconv.Atoi(match[4]); err == nil {
			size.Y = lines
		}
	}
	return size
}
