package flaremap

import (
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/world"
)

// animationNames gives Flare's name for each action that it has.
var animationNames = [...]string{
	world.Stand: "stance", world.Walk: "run", world.Attack: "swing", world.Shoot: "shoot",
	world.Cast: "cast", world.Hurt: "hit", world.Die: "die",
}

// moving is the actions that the world performs unasked.
var moving = doll.Only(doll.Action(world.Stand)) | doll.Only(doll.Action(world.Walk))

var playbacks = [...]doll.Playback{flare.Looped: doll.Loop, flare.PlayOnce: doll.Once, flare.BackForth: doll.Bounce}

// directionOf returns Flare's number for a world facing.
func directionOf(facing int) int { return (facing + 3) % doll.Facings }

// figure is one animation file: a whole character, or a layer of the hero.
type figure struct {
	part    doll.Part
	timings []doll.Timing
	style   blitter.Style
	runs    bool // it has art for walking
}

func (f *figure) doll() *doll.Doll { return doll.Whole(f.timings, &f.part, f.style) }

// figure encodes some actions now, while their sheet is decoded. The rest wait until a level asks for them.
func (im *Importer) figure(name string, now doll.Actions) (*figure, error) {
	if f := im.figures[name]; f != nil {
		return f, nil
	}
	set, err := im.mods.Animations(name)
	if err != nil {
		return nil, err
	}
	walk := animationNames[world.Walk]
	f := &figure{timings: timingsOf(set), style: styleOf(set), runs: set.Find(walk).Name == walk}
	f.part.Clips = make([]doll.Clip, len(animationNames))
	if err := im.sheets.fill(f.part.Clips, set, now); err != nil {
		return nil, err
	}
	f.part.Load = func(want doll.Actions, clips []doll.Clip) error {
		set, err := im.mods.Animations(name)
		if err != nil {
			return err
		}
		return newSheets(im.mods).fill(clips, set, want) // the importer's own are for one goroutine
	}
	im.figures[name] = f
	return f, nil
}

func (s *sheets) fill(clips []doll.Clip, set *flare.AnimationSet, want doll.Actions) (err error) {
	for action, name := range animationNames {
		if want.Has(doll.Action(action)) {
			if clips[action], err = s.clip(set.Find(name)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *sheets) clip(animation *flare.Animation) (doll.Clip, error) {
	clip := make(doll.Clip, len(animation.Frames))
	for i := range clip {
		for facing := range clip[i] {
			frame := animation.Frames[i][directionOf(facing)]
			sprite, err := s.sprite(frame.Image, frame.Rect)
			if err != nil {
				return nil, err
			}
			clip[i][facing] = picture.Placed{Sprite: sprite, Offset: frame.Offset.Mul(-1)}
		}
	}
	return clip, nil
}

func timingsOf(set *flare.AnimationSet) []doll.Timing {
	timings := make([]doll.Timing, len(animationNames))
	for action, name := range animationNames {
		if a := set.Find(name); a.Name == name || moving.Has(doll.Action(action)) {
			timings[action] = doll.Timing{Frames: len(a.Frames), Millis: int(a.Duration.Milliseconds()), Playback: playbacks[a.Type]}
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
