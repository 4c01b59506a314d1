package worldview

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	firstZoneID = 1 << 25 // beyond every missile's
	zoneSteps   = 16      // in which a zone fills, so that it is not painted in every tick
	zoneRim     = 28      // in units
	zoneShadow  = 12      // likewise; it sets off the rim from ground of the same colour

	// The alphas of a zone's parts.
	shadowAlpha, rimAlpha, emptyAlpha, filledAlpha, fullAlpha = 110, 235, 30, 85, 150
)

// shownZone is a zone and its picture.
type shownZone struct {
	prompt.Zone
	projection view.Mapping
	step       int
	area       image.Rectangle // in map pixels
	sprite     rleasm.Sprite
}

// ShowZones marks the ground in the frames that follow. Call it after each Tick, since it paints those that have changed.
func (d *Display) ShowZones(zones []prompt.Zone) {
	if len(zones) == 0 {
		d.zones = nil
		return
	}
	w, old := d.level.World, d.zones
	d.zones, d.composed = make([]shownZone, 0, len(zones)), noMoment
	for _, z := range zones {
		shown := shownZone{Zone: z, projection: d.View.Mapping(), step: min(w.Ticks-z.Start, z.Full-z.Start) * zoneSteps / (z.Full - z.Start)}
		shown.area = shown.bounds()
		if w.Locate(z.Owner).Level != w.Camera().Level || !shown.area.Overlaps(d.View.Visible()) {
			continue
		}
		i := slices.IndexFunc(old, func(o shownZone) bool { return o.Zone == z && o.step == shown.step && o.projection == shown.projection })
		if i >= 0 {
			shown.sprite = old[i].sprite
		} else {
			shown.paint()
		}
		d.zones = append(d.zones, shown)
	}
}

// bounds returns map pixels that hold all of the zone.
func (z *shownZone) bounds() (area image.Rectangle) {
	// A circle of the ground is at most 1.5 times as wide as its radius along either of the map's axes.
	around := func(at world.Pos, radius world.Unit) image.Rectangle {
		step := z.projection.Ground(world.Pos{X: radius})
		if z.projection.Projection == view.Iso {
			step = step.Mul(3).Div(2)
		} else {
			step.Y = z.projection.Ground(world.Pos{Y: radius}).Y
		}
		centre := z.projection.Ground(at)
		return image.Rectangle{Min: centre.Sub(step), Max: centre.Add(step)}.Inset(-3)
	}
	if z.Shape != prompt.Line {
		return around(z.From, z.Size)
	}
	end := world.Pos{X: z.From.X + z.Aim.X*z.Size/prompt.AimLength, Y: z.From.Y + z.Aim.Y*z.Size/prompt.AimLength}
	return around(z.From, z.Width/2).Union(around(end, z.Width/2))
}

func (z *shownZone) paint() {
	row, filled := make([]uint8, 4*z.area.Dx()), int(z.Size)*z.step/zoneSteps
	red, green, blue := z.Colour.RGB()
	z.sprite = rleasm.EncodeRows(z.area.Size(), func(y int) []uint8 {
		clear(row)
		for x := range z.area.Dx() {
			depth, reach := z.Measure(z.projection.Pick(z.area.Min.Add(image.Pt(x, y))))
			alpha := emptyAlpha
			switch {
			case depth < -zoneShadow:
				continue
			case depth < 0:
				row[4*x+3] = shadowAlpha
				continue
			case depth < zoneRim:
				alpha = rimAlpha * min(depth+4, 12) / 12 // which softens the edge
			case z.step == zoneSteps:
				alpha = fullAlpha
			case reach <= filled:
				alpha = filledAlpha
			}
			copy(row[4*x:], []uint8{red, green, blue, uint8(alpha)})
		}
		return row
	}, nil)
}

func (d *Display) addZones(frame *scene.Frame) {
	for i := range d.zones {
		z := &d.zones[i]
		key := scene.Key{Band: scene.Cast, Base: int32(z.area.Max.Y), ID: firstZoneID + uint32(i)}
		frame.Add(key, z.area.Min, scene.Layer{Sprite: z.sprite})
	}
}
