package script

import (
	"image"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxWindows = 16 // one more closes the oldest
	maxWidgets = 128
	maxItems   = 256
	maxPixels  = 4096
)

var usualWindowSize = image.Pt(240, 160)

type widget struct {
	opaque
	prompt.Widget
}

func newWidget(w prompt.Widget) starlark.Value { return &widget{Widget: w} }

func (w *widget) String() string { return "<widget>" }
func (w *widget) Type() string   { return "widget" }

var windowBuiltins = functions{
	"window(owner, title, widgets, art?, size?)": openWindow,
	"close_window(owner)": func(c call) starlark.Value {
		c.CloseWindow(c.arg(0).idOrNone())
		return nil
	},
	"has_window(owner)": func(c call) starlark.Value { return starlark.Bool(c.windowOf(c.arg(0).idOrNone()) >= 0) },
	"label(rect, text, dark?)": func(c call) starlark.Value {
		return newWidget(prompt.Widget{Kind: prompt.Label, Rect: c.arg(0).rect(), Text: c.arg(1).text(), Dark: c.arg(2).flag()})
	},
	"button(rect, text, fn, *args)": func(c call) starlark.Value {
		return newWidget(prompt.Widget{Kind: prompt.Button, Rect: c.arg(0).rect(), Text: c.arg(1).text(), Call: c.arg(2).call(c.rest())})
	},
	"contents(rect, holder)": func(c call) starlark.Value {
		return newWidget(prompt.Widget{Kind: prompt.Contents, Rect: c.arg(0).rect(), Of: c.arg(1).id()})
	},
	"item_list(rect, items, fn, *args)": func(c call) starlark.Value {
		w := prompt.Widget{Kind: prompt.List, Rect: c.arg(0).rect(), Call: c.arg(2).call(c.rest())}
		for _, item := range c.arg(1).list(maxItems) {
			pair := item.exactly(2, "(prop, caption)")
			w.Items = append(w.Items, prompt.Item{Prop: pair[0].id(), Caption: pair[1].text()})
		}
		return newWidget(w)
	},
}

func (a argument) exactly(count int, shape string) []argument {
	if starlark.Len(a.Value) != count {
		a.want(shape)
	}
	return a.list(count)
}

func (a argument) pixels() int { return a.between(0, maxPixels) }

func (a argument) rect() image.Rectangle {
	parts := a.exactly(4, "(x, y, width, height)")
	x, y := parts[0].pixels(), parts[1].pixels()
	return image.Rect(x, y, x+parts[2].pixels(), y+parts[3].pixels())
}

func openWindow(c call) starlark.Value {
	w := prompt.Window{Owner: c.arg(0).id(), Title: c.arg(1).word(), Art: c.arg(3).or(starlark.String("")).word(), Size: usualWindowSize}
	if c.arg(4).given() {
		size := c.arg(4).exactly(2, "(width, height)")
		w.Size = image.Pt(size[0].pixels(), size[1].pixels())
	}
	for _, element := range c.arg(2).list(maxWidgets) {
		part, ok := element.Value.(*widget)
		if !ok {
			element.want("widget")
		}
		w.Widgets = append(w.Widgets, part.Widget)
	}
	c.store(windowSize(&w))
	if i := c.windowOf(w.Owner); i >= 0 {
		c.board.Windows[i] = w
	} else {
		if len(c.board.Windows) == maxWindows {
			c.CloseWindow(c.board.Windows[0].Owner)
		}
		c.board.Windows = append(c.board.Windows, w)
	}
	c.board.Revision++
	return nil
}

func (m *Machine) windowOf(owner world.PropID) int {
	return slices.IndexFunc(m.board.Windows, func(w prompt.Window) bool { return w.Owner == owner })
}

// CloseWindow closes a prop's window, if it has one.
func (m *Machine) CloseWindow(owner world.PropID) {
	if i := m.windowOf(owner); i >= 0 {
		m.board.Windows = slices.Delete(m.board.Windows, i, i+1)
		m.board.Revision++
	}
}

// Press makes the call of a button, or of a list for one of its items. It ignores anything else.
func (m *Machine) Press(owner world.PropID, index int, item world.PropID) {
	i := m.windowOf(owner)
	if i < 0 || index < 0 || index >= len(m.board.Windows[i].Widgets) {
		return
	}
	w, hero := m.board.Windows[i].Widgets[index], world.Value{Kind: world.PropValue, Prop: world.Hero}
	listed := slices.ContainsFunc(w.Items, func(it prompt.Item) bool { return it.Prop == item })
	if w.Kind == prompt.Button {
		m.Call(w.Call, owner, hero)
	} else if w.Kind == prompt.List && listed && m.world.Prop(item) != nil {
		m.Call(w.Call, owner, hero, world.Value{Kind: world.PropValue, Prop: item})
	}
}
