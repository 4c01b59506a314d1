package flaremap

import (
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/world"
)

// animationNames lists the actions whose art is loaded: those that the world performs.
var animationNames = [...]string{world.Stand: "stance", world.Walk: "run"}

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

func (im *Importer) figure(name string) (*figure, error) {
	if f := im.figures[name]; f != nil {
		return f, nil
	}
	set, err := im.mods.Animations(name)
	if err != nil {
		return nil, err
	}
	walk := animationNames[world.Walk]
	f := &figure{timings: timingsOf(set), style: styleOf(set), runs: set.Find(walk).Name == walk}
	for _, action := range animationNames {
		clip, err := im.clip(set.Find(action))
		if err != nil {
			return nil, err
		}
		f.part.Clips = append(f.part.Clips, clip)
	}
	im.figures[name] = f
	return f, nil
}

func (im *Importer) clip(animation *flare.Animation) (doll.Clip, error) {
	clip := make(doll.Clip, len(animation.Frames))
	for i := range clip {
		for facing := range clip[i] {
			frame := animation.Frames[i][directionOf(facing)]
			sprite, err := im.sheets.sprite(frame.Image, frame.Rect)
			if err != nil {
				return nil, err
			}
			clip[i][facing] = doll.Frame{Sprite: sprite, Offset: frame.Offset.Mul(-1)}
		}
	}
	return clip, nil
}

func timingsOf(set *flare.AnimationSet) []doll.Timing {
	timings := make([]doll.Timing, len(animationNames))
	for action, name := range animationNames {
		a := set.Find(name)
		timings[action] = doll.Timing{Frames: len(a.Frames), Millis: int(a.Duration.Milliseconds()), Playback: playbacks[a.Type]}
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
		style.Mode, style.Alpha = blitter.Alpha, uint8((int(set.Tint.A)*blitter.Opaque+127)/255)
	}
	return style
}
