package sounds

import (
	"fmt"
	"io/fs"
	"sync"
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/audio"
)

const (
	maxUnknown = 64              // names that are warned of
	closeWait  = 2 * time.Second // for a sound server that hangs
)

// Config describes a Player.
type Config struct {
	Content fs.FS
	// Open opens the device. Nil means that there is none, and no recipe is read.
	Open func() (audio.Device, error)
	// Warn hears of faulty recipes, unknown names and a lost device, on any goroutine. It must not call the Player.
	Warn func(error)
}

// Player plays a game's sounds. Its methods are for the game's goroutine, and
// none but Close waits for the device. Without one, they do nothing.
type Player struct {
	config     Config
	stop, done chan struct{}
	buffers    followBuffers

	mutex  sync.Mutex
	bank   *Bank         // nil until the device is open
	stream *audio.Stream // nil until then, and once it has gone

	music             string
	volumes           audio.Volumes
	paused, minimised bool
	unknown           map[[2]string]bool // by kind and name
}

// NewPlayer does no work: that waits for Pulse.
func NewPlayer(c Config) *Player {
	return &Player{config: c, volumes: audio.FullVolume, unknown: map[[2]string]bool{}}
}

// Pulse is for after each frame. The first opens the device and reads the recipes, in the
// background, and effects are dropped until that is done. The rest set the pace of mixing.
func (p *Player) Pulse() {
	if p.done == nil && p.config.Open != nil {
		p.stop, p.done = make(chan struct{}), make(chan struct{})
		go func() {
			defer close(p.done)
			if err := p.run(); err != nil {
				p.config.Warn(fmt.Errorf("playing without sound: %w", err))
			}
		}()
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.stream != nil {
		p.stream.Pulse()
	}
}

func (p *Player) run() error {
	device, err := p.config.Open()
	if err != nil {
		return err
	}
	defer device.Close()
	p.Reload(p.config.Content)
	stream := audio.NewStream()
	p.set(func() { p.stream = stream })
	defer p.set(func() { p.stream = nil })
	return stream.Feed(device, p.stop)
}

// Close stops all sound and closes the device. Call it once.
func (p *Player) Close() {
	if p.done == nil {
		return
	}
	close(p.stop)
	select {
	case <-p.done:
	case <-time.After(closeWait):
	}
}

// set makes a change to the settings, and passes them all to the mixer.
func (p *Player) set(change func()) {
	p.mutex.Lock()
	change()
	p.mutex.Unlock()
	p.withMixer(func(m *audio.Mixer) {
		m.SetVolumes(p.volumes)
		m.SetPaused(p.paused || p.minimised)
		m.SetMusic(find(p, "music", p.bank.Music, p.music))
	})
}

// withMixer calls a function with the mixer and the lock, if there is a device.
func (p *Player) withMixer(change func(*audio.Mixer)) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.stream != nil {
		p.stream.Change(change)
	}
}

// find returns nil for a blank or unknown name. It needs the lock.
func find[T any](p *Player, kind string, in map[string]*T, name string) *T {
	name = asset.Fold(name)
	found, key := in[name], [2]string{kind, name}
	if found == nil && name != "" && !p.unknown[key] && len(p.unknown) < maxUnknown {
		p.unknown[key] = true
		p.config.Warn(fmt.Errorf("sounds: there is no %s named %q", kind, name))
	}
	return found
}

// SetVolumes takes effect at once.
func (p *Player) SetVolumes(v audio.Volumes) { p.set(func() { p.volumes = v }) }

// SetPaused holds all sound where it is, and stops all work on it, or goes on.
func (p *Player) SetPaused(paused bool) {
	if paused != p.paused { // only this goroutine writes it
		p.set(func() { p.paused = paused })
	}
}

// SetMinimised is a second switch like SetPaused.
func (p *Player) SetMinimised(minimised bool) { p.set(func() { p.minimised = minimised }) }

// Menu is for a screen with no world: it fades out the ambience and plays a
// piece, or none for a blank name, until the next Follow.
func (p *Player) Menu(music string) {
	p.set(func() { p.music = music })
	p.withMixer(func(m *audio.Mixer) { m.SetAmbience(nil) })
}

// Play plays an effect of the interface, which has no place.
func (p *Player) Play(effect string) {
	p.withMixer(func(m *audio.Mixer) {
		if sound := find(p, "effect", p.bank.Effects, effect); sound != nil {
			m.Play(sound, audio.Position{Gain: 1}, 0)
		}
	})
}

// Reload takes the recipes of a content folder that has changed.
func (p *Player) Reload(content fs.FS) {
	bank, err := Read(content)
	if err != nil {
		p.config.Warn(err)
	}
	p.set(func() { p.bank = bank })
}
