package hud

import (
	"image"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	foeWidth               = 156
	badgeWidth, badgePitch = 96, 19
	mostBadges             = 6 // of one character
)

// combat shows the name and health of the hero's foe, and the states that characters are in.
type combat struct {
	*pane
	foe world.PropID // NoProp unless the hero has one in view
}

// target returns whom the Attack control is for: the hero's foe while that fights on in view, or else the nearest enemy.
func (c *combat) target() world.PropID {
	if foe := c.world.Living(c.foe); foe != nil && c.hostile(foe) {
		return c.foe
	}
	return c.view.nearestEnemy()
}

// passOnDifficulty gives the sim a change to the setting as a command, so that recordings have it.
func (c *combat) passOnDifficulty() {
	if wanted := c.Devices.settings.Difficulty; wanted != c.sim.Board.Difficulty {
		c.sim.Do(sim.Command{Verb: sim.SetDifficulty, N: int(wanted)})
	}
}

func (c *combat) update() {
	c.view.display.ShowZones(c.sim.Board.Zones)
	foe := c.world.Living(c.world.Character(world.Hero).Foe)
	if foe == nil || !c.view.shows(foe.ID) {
		c.foe, c.Dst = world.NoProp, nil
		c.Invalidate()
		return
	}
	health := healthOf(foe)
	c.foe = foe.ID
	if !c.Begin(ui.Digest(foe.ID).Text(foe.Name).Int(health.Value, health.Most)) {
		return
	}
	c.card(foeWidth, 38)
	inner := c.Dst.Rect.Inset(4)
	bar := ui.CutBottom(&inner, 14, 0)
	c.Pen(c.Fonts.Bold(), ui.Gold).Middle(inner, c.name(foe.ID))
	health.Bar(bar, c.Shade)
	figure := strconv.Itoa(health.Value) + " / " + strconv.Itoa(health.Most)
	c.Pen(c.Fonts.Small(), ui.Chalk).Outlined(image.Pt(ui.Centre(bar).X-c.Fonts.Small().Width(figure)/2, bar.Max.Y-3), figure)
	c.MoveTo(image.Pt(ui.Centre(c.play).X-foeWidth/2, 0), c.play.Inset(edgeMargin))
}

// addMarks lists what goes over heads: a rim round the foe's health bar, and under the bar one for each state, which drains.
func (c *combat) addMarks(list *ui.DisplayList, between int) {
	if at, seen := c.view.display.Above(c.foe, between); seen {
		list.Fill(healthBar.Add(at).Inset(-1), ui.Gold)
		healthOf(c.world.Character(c.foe)).Bar(healthBar.Add(at), list.Shade)
	}
	states := c.sim.Board.States
	for i, s := range states {
		if c.world.Locate(s.Who).Level != c.hero().Level {
			continue
		}
		row := 0
		for _, earlier := range states[:i] {
			if earlier.Who == s.Who {
				row++
			}
		}
		if at, seen := c.view.display.Above(s.Who, between); seen && row < mostBadges {
			bar := image.Rect(healthBar.Min.X, healthBar.Max.Y, healthBar.Max.X, healthBar.Max.Y+4)
			c.timeLeft(s).Bar(bar.Add(at).Add(image.Pt(0, 3*row)), list.Shade)
		}
	}
}

func (c *combat) timeLeft(s prompt.State) ui.Gauge {
	return ui.Gauge{Value: s.End - c.world.Ticks, Most: s.End - s.Start, Color: framebuf.RGB(s.Colour.RGB())}
}

// addTo lists the foe's card with its states under it, and the hero's states, beside the panel's gauges but under the note and the news.
func (c *combat) addTo(list *ui.DisplayList, note *pane, news *news) {
	top := max(cornerHeight+2*edgeMargin, note.Bounds().Max.Y+gap)
	if news.showing {
		top = max(top, news.Bounds().Max.Y+gap)
	}
	if c.foe != world.NoProp {
		c.AddTo(list)
		c.addBadges(list, c.foe, image.Pt(ui.Centre(c.play).X-badgeWidth/2, c.Bounds().Max.Y+2))
	}
	c.addBadges(list, world.Hero, image.Pt(c.play.Max.X-edgeMargin-badgeWidth, top))
}

// addBadges names each of a character's states, with the seconds that it has left.
func (c *combat) addBadges(list *ui.DisplayList, who world.PropID, at image.Point) {
	shown := 0
	for _, s := range c.sim.Board.States {
		if s.Who != who || shown == mostBadges {
			continue
		}
		area, left := ui.Box(at.X, at.Y+shown*badgePitch, badgeWidth, badgePitch-1), c.timeLeft(s)
		list.Shade(area, ui.Night, blitter.Opaque*7/8)
		left.Bar(ui.CutBottom(&area, 4, 0), list.Shade)
		screen := list.Clip
		list.Clip = ui.Box(area.Min.X, area.Min.Y, badgeWidth-20, badgePitch).Intersect(screen)
		list.Text(c.Fonts.Bold(), left.Color, image.Pt(area.Min.X+4, area.Max.Y-2), s.Name)
		list.Clip = screen
		if seconds := (left.Value + second - 1) / second; seconds < 100 { // beyond which Itoa would allocate
			figure := strconv.Itoa(seconds)
			list.Text(c.Fonts.Small(), ui.Chalk, image.Pt(area.Max.X-4-c.Fonts.Small().Width(figure), area.Max.Y-2), figure)
		}
		shown++
	}
}
