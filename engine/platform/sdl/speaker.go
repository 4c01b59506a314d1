//go:build cgo

package sdl

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"unsafe"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/engine/audio"
)

// subsystems guards SDL's counts of its subsystems, as sound starts on a goroutine of its own.
var subsystems sync.Mutex

const (
	frameBytes   = 4
	deviceFrames = 512 // at audio.Rate; as long a time at any other
)

type speaker struct{ id sdl2.AudioDeviceID }

// OpenSpeaker opens the default sound device, for some frames a second. Unlike a window, it may be opened and used on any one goroutine.
func OpenSpeaker(rate int) (audio.Device, error) {
	if plainlySilent() {
		return nil, errors.New("there is no sound device")
	}
	runtime.LockOSThread() // SDL keeps its error for each thread
	defer runtime.UnlockOSThread()
	subsystems.Lock()
	defer subsystems.Unlock()
	sdl2.SetHint(sdl2.HINT_NO_SIGNAL_HANDLERS, "1")
	if err := sdl2.InitSubSystem(sdl2.INIT_AUDIO); err != nil {
		return nil, fmt.Errorf("starting SDL's audio: %w", err)
	}
	spec := sdl2.AudioSpec{Freq: int32(rate), Format: sdl2.AUDIO_S16SYS, Channels: 2, Samples: uint16(deviceFrames * rate / audio.Rate)}
	id, err := sdl2.OpenAudioDevice("", false, &spec, nil, 0)
	if id == 0 {
		sdl2.QuitSubSystem(sdl2.INIT_AUDIO)
		return nil, fmt.Errorf("opening the sound device: %w", err)
	}
	sdl2.PauseAudioDevice(id, false)
	return speaker{id}, nil
}

// plainlySilent reports a Linux system with no sound card and no sound server.
// Asking SDL there makes ALSA print a page of errors.
func plainlySilent() bool {
	for _, name := range []string{"SDL_AUDIODRIVER", "PULSE_SERVER", "PIPEWIRE_REMOTE", "XDG_RUNTIME_DIR"} {
		if os.Getenv(name) != "" {
			return false
		}
	}
	_, err := os.Stat("/dev/snd")
	return runtime.GOOS == "linux" && err != nil
}

func (s speaker) Queued() (int, error) {
	if sdl2.GetAudioDeviceStatus(s.id) == sdl2.AUDIO_STOPPED {
		return 0, errors.New("the sound device has gone")
	}
	return int(sdl2.GetQueuedAudioSize(s.id)) / frameBytes, nil
}

func (s speaker) Queue(samples []int16) error {
	if len(samples) == 0 {
		return nil
	}
	return sdl2.QueueAudio(s.id, unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), 2*len(samples)))
}

func (s speaker) Rewrite(with func(frames int) []int16) error {
	runtime.LockOSThread() // SDL's lock belongs to a thread
	defer runtime.UnlockOSThread()
	sdl2.LockAudioDevice(s.id)
	defer sdl2.UnlockAudioDevice(s.id)
	samples := with(int(sdl2.GetQueuedAudioSize(s.id)) / frameBytes)
	sdl2.ClearQueuedAudio(s.id)
	return s.Queue(samples)
}

func (s speaker) Close() {
	sdl2.CloseAudioDevice(s.id)
	subsystems.Lock()
	defer subsystems.Unlock()
	sdl2.QuitSubSystem(sdl2.INIT_AUDIO)
}
