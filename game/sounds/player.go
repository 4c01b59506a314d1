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
	// Open opens the device, for some frames a second. Nil means that there is none, and no recipe is read.
	Open func(rate int) (audio.Device, error)
	// Warn hears of faulty recipes and files, unknown names and a lost device, on any goroutine. It must not call the Player.
	Warn func(error)
}

// Player plays a game's sounds. Its methods are for the game's goroutine, and
// none but Close waits for the device. Without one, they do nothing.
type Player struct {
	config  Config
	done    chan struct{}
	buffers followBuffers

	mutex  sync.Mutex
	stop   chan struct{} // is closed to let go of the device: for good, if closed is set
	closed bool
	bank   *Bank         // nil until it has been read
	stream *audio.Stream // nil until the device is open, and once it has gone

	music             string
	volumes           audio.Volumes
	paused, minimised bool
	unknown           map[[2]string]bool // by kind and name
}

// NewPlayer does no work: that waits for Pulse.
func NewPlayer(c Config) *Player {
	// The menus ask for these, and a game need not have them, so they count as warned of.
	optional := map[[2]string]bool{{"effect", "click"}: true, {"music", "title"}: true, {"music", "victory"}: true, {"music", "death"}: true}
	return &Player{config: c, volumes: audio.FullVolume, unknown: optional}
}

// Pulse is for after each frame. The first reads the recipes and opens the device, in the
// background, and effects are dropped until that is done. The rest set the pace of mixing.
func (p *Player) Pulse() {
	if p.done == nil && p.config.Open != nil {
		p.done = make(chan struct{})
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

// run opens the device again whenever a reload changes the rate.
func (p *Player) run() error {
	p.Reload(p.config.Content)
	for {
		stop := make(chan struct{})
		p.mutex.Lock()
		rate, closed := p.bank.Rate(), p.closed
		p.stop = stop
		p.mutex.Unlock()
		if closed {
			return nil
		}
		if err := p.feed(rate, stop); err != nil {
			return err
		}
	}
}

func (p *Player) feed(rate int, stop <-chan struct{}) error {
	device, err := p.config.Open(rate)
	if err != nil {
		return err
	}
	defer device.Close()
	mixer := audio.NewMixer(rate)
	mixer.Warn = p.config.Warn
	stream := audio.NewStream(mixer)
	p.set(func() { p.stream = stream })
	defer p.set(func() { p.stream = nil })
	return stream.Feed(device, stop)
}

// release lets go of the device. It needs the lock.
func (p *Player) release() {
	if p.stop != nil {
		close(p.stop)
		p.stop = nil
	}
}

// Close stops all sound and closes the device. Call it once.
func (p *Player) Close() {
	if p.done == nil {
		return
	}
	p.mutex.Lock()
	p.closed = true
	p.release()
	p.mutex.Unlock()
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

// Reload takes the sounds of a content folder that has changed.
func (p *Player) Reload(content fs.FS) {
	bank, err := Read(content)
	if err != nil {
		p.config.Warn(err)
	}
	p.set(func() {
		if p.bank != nil && p.bank.Rate() != bank.Rate() {
			p.release()
		}
		p.bank = bank
	})
}
