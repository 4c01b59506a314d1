package hud

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/internal/playtest"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/worldview"
)

// walk is long enough to cross the yard's furniture.
const walk = 120

// rig plays the game's part, but for walking and hurrying.
type rig struct {
	*HUD
	playtest.Hands
	t        *testing.T
	screen   *framebuf.Surface
	list     *ui.DisplayList
	settings settings.Settings
	left     Unused
	commands []sim.Command
	sounds   []prompt.Notice
	warnings []error
}

func newRig(t *testing.T) *rig { return newRigOn(t, image.Pt(800, 600)) }

func newRigOn(t *testing.T, screen image.Point) *rig {
	sc, r := playtest.Scenario(), &rig{t: t, settings: settings.Default(), screen: framebuf.New(screen.X, screen.Y)}
	s := playtest.Must(sim.New(sc.Content, 1))
	s.OnCommand = func(_ int, c sim.Command) { r.commands = append(r.commands, c) }
	presenter := playtest.Must(worldview.NewPresenter(sc, s.World, nil))
	l := playtest.Must(presenter.Level())
	theme := &ui.Theme{Blitter: playtest.Must(blitter.New("")), Skin: playtest.Must(ReadSkin(nil))}
	r.list = ui.NewDisplayList(theme.Blitter)
	renderer := playtest.Must(render.NewCached(render.Options{Viewport: ui.PlayArea(screen).Size()}))
	r.HUD = New(Config{
		Theme: theme, Panels: ui.NewPanels(theme, screen, true), Screen: screen, Art: sc.FS,
		Devices: NewDevices(&r.settings, nil),
		Sound:   func(n prompt.Notice) { r.sounds = append(r.sounds, n) },
		Fault: func(err error) {
			if err != nil {
				r.log.Say(err.Error())
				r.warnings = append(r.warnings, err)
			}
		},
	}, s, presenter, playtest.Must(worldview.NewDisplay(l, worldview.Settings{}, renderer, theme.Blitter)))
	settle := func() {
		r.Fault(l.Prepare())
		r.Fault(r.view.display.Tick())
		r.Update()
	}
	r.Tick = func(in *input.State) {
		r.Devices.Read(in, screen)
		if r.left = r.Handle(in); !r.Modal() {
			s.Tick()
		}
		settle()
	}
	settle()
	t.Cleanup(func() {
		if s.Close(); len(r.warnings) > 0 {
			t.Error(r.warnings)
		}
	})
	return r
}

func (r *rig) draw() {
	r.view.display.Draw(r.screen, view.Now)
	r.drawInterface(view.Now)
}

func (r *rig) drawInterface(between int) {
	r.list.Begin(r.screen.Rect)
	r.Panels.AddTo(r.list)
	r.AddTo(r.list, between)
	r.list.Paint(r.screen)
}

func (r *rig) picture() []uint16 {
	r.draw()
	return slices.Clone(r.screen.Pix)
}

func (r *rig) named(name string) world.PropID { return r.world.Named(name) }

// holding returns the first of a kind that a prop holds directly, or NoProp.
func (r *rig) holding(holder world.PropID, kind string) world.PropID {
	return append(r.contents(holder, func(p *world.Prop) bool { return p.Object.ID == kind }), world.NoProp)[0]
}

func (r *rig) mine(kind string) world.PropID { return r.holding(world.Hero, kind) }

func (r *rig) hatch(species string, x, y int) world.PropID {
	id, _ := r.world.Hatch(r.world.Defs.Species[species], 100, world.Spot{Pos: world.Cell{X: x, Y: y}.Centre()})
	r.Wait(1)
	return id
}

// find returns a point of the screen where a control can be clicked.
func (r *rig) find(test func(*ui.Control) bool) (image.Point, bool) {
	for _, p := range slices.Backward(slices.Concat([]*pane{r.bar.pane}, r.desktop.windows, []*pane{r.desktop.modal, r.desktop.menu})) {
		for i := 0; p != nil && i < len(p.Controls); i++ {
			if at := ui.Centre(p.Controls[i].Area).Add(p.At); test(&p.Controls[i]) && r.desktop.paneAt(at) == p {
				return at, true
			}
		}
	}
	return image.Point{}, false
}

func (r *rig) control(name string) image.Point {
	r.t.Helper()
	at, found := r.find(func(c *ui.Control) bool { return c.Name == name })
	if !found {
		r.t.Fatalf("there is no %q to click; the log says %q", name, r.log.Messages)
	}
	return at
}

// on returns a point of the screen where a prop is seen, in a window or on the map.
func (r *rig) on(id world.PropID) image.Point {
	r.t.Helper()
	if at, found := r.find(func(c *ui.Control) bool { return c.Item == uint64(id) }); found && id != world.NoProp {
		return at
	}
	top, _ := r.view.display.Above(id, view.Now)
	var points []image.Point
	for at := top; at.Y < top.Y+heroSize.Y; at.Y++ {
		if r.pointer.pick(at) == id && !r.Covers(at) {
			points = append(points, at)
		}
	}
	if len(points) == 0 || id == world.NoProp {
		r.t.Fatalf("prop %d, %q, is not to be seen", id, r.name(id))
	}
	return points[len(points)/3]
}

func (r *rig) ground(x, y int) image.Point {
	return r.view.onScreen(world.Cell{X: x, Y: y}.Centre(), view.Now)
}

// visit clicks a prop on the map, and waits for the hero to get there.
func (r *rig) visit(name string) {
	r.t.Helper()
	r.Click(r.on(r.named(name)))
	r.Wait(walk)
}

func (r *rig) wantSaid(want string) {
	r.t.Helper()
	if len(r.log.Messages) == 0 || r.log.Messages[len(r.log.Messages)-1] != want {
		r.t.Errorf("the log says %q; want it to end in %q", r.log.Messages, want)
	}
}

func (r *rig) wantHeld(id, holder world.PropID, where world.Where) {
	r.t.Helper()
	if p := r.world.Prop(id); p == nil || p.Where != where || where != world.OnMap && p.Holder != holder {
		r.t.Errorf("%s is %+v; want it in place %d of prop %d. The log says %q", r.name(id), p, where, holder, r.log.Messages)
	}
}

// traits returns those lines of a prop's tooltip.
func (r *rig) traits(p *world.Prop) string {
	var lines []string
	for _, line := range r.describeTraits(p, "") {
		lines = append(lines, line.text)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
