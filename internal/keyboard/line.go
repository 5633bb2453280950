package keyboard

// A Line is a line that is being typed. As in DOS, only a backspace edits it.
type Line struct {
	Text []byte
	// Room is the most characters that it takes. Further ones are ignored.
	Room int
	Echo func([]byte)
}

// Type takes the next character.
func (l *Line) Type(char byte) {
	switch {
	case char == '\b' && len(l.Text) > 0:
		l.Text = l.Text[:len(l.Text)-1]
		l.Echo([]byte("\b \b"))
	case char != '\b' && len(l.Text) < l.Room:
		l.Text = append(l.Text, char)
		l.Echo([]byte{char})
	}
}
