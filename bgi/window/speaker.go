//go:build cgo

package window

import (
	"os"
	"runtime"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

const sampleRate = 44100 // and bytes a second

// A speaker is the PC's: one square wave or silence.
type speaker struct {
	device    sdl.AudioDeviceID
	tried     bool
	frequency int
	phase     int // within a cycle of length sampleRate
}

// Sound plays a square wave of the given hertz until the next call; 0 is silence.
// Where there is no audio device it does nothing.
func (w *Window) Sound(frequency int) {
	s := &w.speaker
	if frequency < 0 || frequency > sampleRate/2 {
		frequency = 0
	}
	if frequency > 0 && !s.tried {
		s.open()
	}
	if s.device != 0 && frequency != s.frequency {
		s.frequency = frequency
		sdl.ClearQueuedAudio(s.device)
		s.refill()
	}
}

func (s *speaker) open() {
	s.tried = true
	// Without a sound card ALSA would fill standard error with complaints.
	if _, err := os.Stat("/dev/snd"); err != nil && runtime.GOOS == "linux" {
		sdl.SetHint("SDL_AUDIODRIVER", "pulseaudio") // the user's own choice still wins
	}
	if sdl.InitSubSystem(sdl.INIT_AUDIO) != nil {
		return
	}
	spec := sdl.AudioSpec{Freq: sampleRate, Format: sdl.AUDIO_S8, Channels: 1, Samples: 512}
	if device, err := sdl.OpenAudioDevice("", false, &spec, nil, 0); err == nil {
		s.device = device
		sdl.PauseAudioDevice(device, false)
	}
}

// refill keeps a tone going, and returns how soon it must be called again.
func (s *speaker) refill() time.Duration {
	if s.frequency == 0 {
		return time.Hour
	}
	samples := sampleRate / 4
	if int(sdl.GetQueuedAudioSize(s.device)) < samples {
		_ = sdl.QueueAudio(s.device, s.wave(samples)) // a gap in a beep is no reason to stop
	}
	return time.Second / 8
}

func (s *speaker) wave(samples int) []byte {
	const high, low = 16, 256 - 16 // as signed bytes; a square wave is loud
	wave := make([]byte, samples)
	for i := range wave {
		wave[i] = high
		if s.phase >= sampleRate/2 {
			wave[i] = low
		}
		s.phase = (s.phase + s.frequency) % sampleRate
	}
	return wave
}
