package flare

import (
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// animationNames gives Flare's name for each action that it has.
var animationNames = [...]string{
	world.Stand: "stance", world.Walk: "run", world.Attack: "swing", world.Shoot: "shoot",
	world.Cast: "cast", world.Hurt: "hit", world.Die: "die",
}

// moving is the actions that the world performs unasked.
var moving = paperdoll.Only(paperdoll.Action(world.Stand)) | paperdoll.Only(paperdoll.Action(world.Walk))

var playbacks = [...]paperdoll.Playback{flare.Looped: paperdoll.Loop, flare.PlayOnce: paperdoll.Once, flare.BackForth: paperdoll.Bounce}

// directionOf returns Flare's number for a world facing.
func directionOf(facing int) int { return (facing + 3) % paperdoll.Facings }

// model is one animation file: a whole character, or a layer of the hero.
type model struct {
	part    paperdoll.Part
	timings []paperdoll.Timing
	style   blitter.Style
	runs    bool // it has art for walking
}

func (m *model) doll() *paperdoll.Doll { return paperdoll.Whole(m.timings, &m.part, m.style) }

// model encodes some actions now, while their sheet is decoded. The rest wait until a level asks for them.
func (im *Importer) model(name string, now paperdoll.Actions) (*model, error) {
	if m := im.models[name]; m != nil {
		return m, nil
	}
	set, err := im.mods.Animations(name)
	if err != nil {
		return nil, err
	}
	walk := animationNames[world.Walk]
	m := &model{timings: timingsOf(set), style: styleOf(set), runs: set.Find(walk).Name == walk}
	clips := make(paperdoll.Clips, len(animationNames))
	if err := im.sheets.fill(clips, set, now); err != nil {
		return nil, err
	}
	m.part.Frames = clips.Frame
	m.part.Load = func(want paperdoll.Actions) error {
		if want &^= now; want == 0 {
			return nil
		}
		set, err := im.mods.Animations(name)
		if err != nil {
			return err
		}
		return newSheets(im.mods).fill(clips, set, want) // the importer's own are for one goroutine
	}
	im.models[name] = m
	return m, nil
}

func (s *sheets) fill(clips []paperdoll.Clip, set *flare.AnimationSet, want paperdoll.Actions) error {
	for action, name := range animationNames {
		if !want.Has(paperdoll.Action(action)) {
			continue
		}
		frames := set.Find(name).Frames
		clip := make(paperdoll.Clip, len(frames))
		for step := range clip {
			for facing := range clip[step] {
				frame := frames[step][directionOf(facing)]
				sprite, err := s.sprite(frame.Image, frame.Rect)
				if err != nil {
					return err
				}
				clip[step][facing] = picture.Placed{Sprite: sprite, Offset: frame.Offset.Mul(-1)}
			}
		}
		clips[action] = clip
	}
	return nil
}

func timingsOf(set *flare.AnimationSet) []paperdoll.Timing {
	timings := make([]paperdoll.Timing, len(animationNames))
	for action, name := range animationNames {
		if a := set.Find(name); a.Name == name || moving.Has(paperdoll.Action(action)) {
			timings[action] = paperdoll.Timing{Frames: len(a.Frames), Millis: int(a.Duration.Milliseconds()), Playback: playbacks[a.Type]}
		}
	}
	return timings
}

func styleOf(set *flare.AnimationSet) blitter.Style {
	var style blitter.Style
	if c := set.Tint; c.R&c.G&c.B != 255 {
		style.Tint = blitter.NewTint(c.R-c.R/2, c.G-c.G/2, c.B-c.B/2)
	}
	switch {
	case set.Additive:
		style.Mode = blitter.Add
	case set.Tint.A != 255:
		style.Mode, style.Alpha = blitter.Alpha, set.Tint.A
	}
	return style
}
