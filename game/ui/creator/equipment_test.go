package creator

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/outfit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// user works an open window with the pointer.
type user struct {
	*Equipment
	t  *testing.T
	in input.State
}

func open(t *testing.T, screen image.Point) *user {
	t.Helper()
	u := &user{Equipment: NewEquipment(&ui.Theme{Blitter: must(blitter.New(""))}, screen, "Hint"), t: t}
	if err := u.Open(must(must(outfit.Open(os.DirFS("../../outfit/testdata/v1"), outfit.Iso)).Load("ann"))); err != nil {
		t.Fatal(err)
	}
	return u
}

func (u *user) send(e input.Event) {
	u.t.Helper()
	u.in.Apply(e)
	if err := u.Tick(&u.in); err != nil {
		u.t.Fatal(err)
	}
	u.in.EndTick()
}

// click presses a button on the control whose hint starts with some words.
func (u *user) click(button input.Button, hint string) {
	u.t.Helper()
	i := slices.IndexFunc(u.Controls, func(c ui.Control) bool { return strings.HasPrefix(c.Hint, hint) })
	if i < 0 {
		u.t.Fatalf("nothing says %q", hint)
	}
	u.send(input.Event{Kind: input.ButtonPress, Button: button, At: u.Controls[i].Area.Min.Add(u.At)})
}

func (u *user) look() []uint16 {
	picture := framebuf.New(u.screen.X, u.screen.Y)
	list := ui.NewDisplayList(u.Blitter)
	list.Begin(picture.Rect)
	u.AddTo(list, &world.Actor{})
	list.Paint(picture)
	return picture.Pix
}

func TestClicksDressTheHero(t *testing.T) {
	u := open(t, image.Pt(800, 600))
	hero := u.hero
	for _, hint := range []string{
		"Shirt", "Put on: jerkin", "Dye: blue", "Helmet", "Put on: helm", "Hair: curls", "Take off: curls",
		"Skin: tan", "Assembled first",
	} {
		before := u.look()
		if u.click(input.ButtonLeft, hint); slices.Equal(before, u.look()) {
			t.Errorf("%q changed nothing on the screen", hint)
		}
	}
	u.click(input.ButtonRight, "Cloak")
	u.click(input.ButtonLeft, "Body: hulk")
	got := hero.Outfit()
	if !slices.Equal(got.Wear, []string{"jerkin", "helm"}) ||
		got.Dyes["jerkin"] != "blue" || got.Template != "hulk" || got.Skin != "tan" || got.Opacity != ghostOpacity {
		t.Errorf("got %+v", got)
	}
	if u.click(input.ButtonLeft, "Close"); u.IsOpen() || !u.Bounds().Empty() {
		t.Error("it is still open")
	}
}

func TestLongListsTurnPages(t *testing.T) {
	u := open(t, image.Pt(800, 600))
	for _, want := range [][]int{{2, 3}, {4}, {0, 1}} {
		var got []int
		u.Controls = nil
		paged(u.Equipment, "numbers", across(offerGrid, 90), []int{0, 1, 2, 3, 4}, 3, func(n int, _ image.Rectangle) { got = append(got, n) })
		if u.click(input.ButtonLeft, "More"); !slices.Equal(got, want) {
			t.Errorf("page %v, want %v", got, want)
		}
	}
}

func TestAShortScreenSlidesToEitherEnd(t *testing.T) {
	u := open(t, image.Pt(320, 240))
	top := u.Bounds()
	u.send(input.Event{Kind: input.ButtonRelease, At: image.Pt(0, 240)})
	if bottom := u.Bounds(); top.Min != (image.Point{}) || bottom.Max != u.screen {
		t.Errorf("from %v to %v", top, bottom)
	}
	if !slices.ContainsFunc(u.look(), func(pixel uint16) bool { return pixel != 0 }) {
		t.Error("nothing was drawn")
	}
}
