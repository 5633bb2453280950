package dos

import (
	"cmp"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"time"

	"bgisnake/bgi"
	"bgisnake/internal/c/child"
	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/c/library"
	"bgisnake/internal/machine"
)

// Run runs the program on a machine, from a fresh copy of the files on options.Disk that it names.
func (e *Executable) Run(m *machine.Machine, options library.Options) error {
	b := e.box
	if err := e.fillDrive(options); err != nil {
		return err
	}
	link, err := openLink(b.tool(""))
	if err != nil {
		return err
	}
	defer link.close()
	if err := b.order(m.Context(), "c:\nt:\\record t:\\program.exe\n"); err != nil {
		return err
	}
	link.gone = b.exited
	defer func() { // also when the player unwinds the run
		if link.stopProgram() != nil || b.awaitJob(m.Context(), time.Second) != nil {
			b.stop()
		}
	}()
	options.Timeout = cmp.Or(options.Timeout, 2*child.Timeout) // DOSBox is slower
	session := library.NewSession(m, e.source, options, link, link)
	if err := session.Serve(b.kill); !errors.Is(err, library.ErrHungUp) {
		return err
	}
	return session.Crashed("it has brought DOSBox down")
}

// fillDrive makes C: afresh. BGI looks for its driver and fonts there, whatever folder the program names.
func (e *Executable) fillDrive(options library.Options) error {
	drive := filepath.Join(e.box.dir, programDrive)
	entries, err := os.ReadDir(drive)
	for _, entry := range entries {
		err = cmp.Or(err, os.RemoveAll(filepath.Join(drive, entry.Name())))
	}
	literals, _ := e.source.Literals()
	_, copyErr := options.Disk.Copy(drive, literals)
	err = cmp.Or(err, copyErr, dosfile.ShortenNames(drive))
	err = cmp.Or(err, e.box.tc.copyTo(drive, func(name string) bool {
		return filepath.Ext(name) == ".BGI" || filepath.Ext(name) == ".CHR" && !options.Fonts.None
	}))
	for font := bgi.TriplexFont; font <= bgi.BoldFont && err == nil; font++ {
		path := options.Fonts.File(font)
		if path != "" {
			_, err = dosfile.CopyFile(filepath.Join(drive, font.FileName()+".CHR"), path, math.MaxInt32)
		}
	}
	return err
}

// A link is the host's end of the files that recorder/files.c speaks through.
type link struct {
	requests *os.File
	replies  [2]*os.File // the first is in use
	rewound  bool        // the next reply is the last in its file
	gone     <-chan struct{}
}

func openLink(dir string) (l *link, err error) {
	create := func(name string) *os.File {
		file, createErr := os.Create(filepath.Join(dir, name))
		err = cmp.Or(err, createErr)
		return file
	}
	l = &link{requests: create("REQUESTS"), replies: [2]*os.File{create("REPLY0"), create("REPLY1")}}
	if err != nil {
		l.close()
	}
	return l, err
}

func (l *link) close() {
	l.requests.Close()
	l.replies[0].Close()
	l.replies[1].Close()
}

// Read waits until the recorder has written more.
func (l *link) Read(p []byte) (int, error) {
	for {
		n, err := l.requests.Read(p)
		if !errors.Is(err, io.EOF) {
			return n, err
		}
		select {
		case <-l.gone:
			return l.requests.Read(p)
		default:
			pause()
		}
	}
}

// Write gives a reply.
func (l *link) Write(p []byte) (int, error) {
	n, err := l.replies[0].Write(p)
	if l.rewound {
		l.rewound, l.replies[0], l.replies[1] = false, l.replies[1], l.replies[0]
	}
	return n, err
}

// Rewind empties the files that nobody is reading.
func (l *link) Rewind() error {
	l.rewound = true
	for _, file := range []*os.File{l.requests, l.replies[1]} {
		if _, err := file.Seek(0, io.SeekStart); err != nil {
			return err
		}
		if err := file.Truncate(0); err != nil {
			return err
		}
	}
	return nil
}

// stopProgram answers the recorder's next question with the word that ends the program.
func (l *link) stopProgram() error {
	const replySize = 20
	_, err := l.Write(append([]byte("STOP"), make([]byte, replySize-len("STOP"))...))
	return err
}
