package script

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxWindows = 16 // one more closes the oldest
	maxWidgets = 128
	maxItems   = 256
	maxPixels  = 4096
)

// Windows opens and closes the scripts' windows on the board.
type Windows struct{ board *prompt.Board }

func (ws Windows) indexOf(owner world.PropID) int {
	return slices.IndexFunc(ws.board.Windows, func(w prompt.Window) bool { return w.Owner == owner })
}

// open replaces any window of the same owner.
func (ws Windows) open(w prompt.Window) {
	if i := ws.indexOf(w.Owner); i >= 0 {
		ws.board.Windows[i] = w
	} else {
		if len(ws.board.Windows) == maxWindows {
			ws.Close(ws.board.Windows[0].Owner)
		}
		ws.board.Windows = append(ws.board.Windows, w)
	}
	ws.board.Revision++
}

// Close closes a prop's window, if it has one.
func (ws Windows) Close(owner world.PropID) {
	if i := ws.indexOf(owner); i >= 0 {
		ws.board.Windows = slices.Delete(ws.board.Windows, i, i+1)
		ws.board.Revision++
	}
}

func (ws Windows) size() (size int64) {
	for _, w := range ws.board.Windows {
		size += windowSize(w)
	}
	return size
}

func windowSize(w prompt.Window) (size int64) {
	const widgetSize, itemSize = 512, 128
	for _, widget := range w.Widgets {
		size += widgetSize + world.TextSize(widget.Text) + widget.Call.Size()
		for _, item := range widget.Items {
			size += itemSize + world.TextSize(item.Caption)
		}
	}
	if w.Trade != nil {
		size += world.TextSize(w.Trade.Speech) + 2*widgetSize*int64(len(w.Trade.Sides[0])+len(w.Trade.Sides[1]))
	}
	if w.Build.Function != "" {
		size += w.Build.Size()
	}
	return size
}

func (ws Windows) restore(w prompt.Window, in *world.World) error {
	bounds := image.Rect(0, 0, 2*maxPixels+1, 2*maxPixels+1)
	if len(w.Widgets) > maxWidgets || !w.Size.In(bounds) {
		return errors.New("it is too large")
	}
	if ws.indexOf(w.Owner) >= 0 {
		return errors.New("its owner has another")
	}
	if t := w.Trade; t != nil && (max(len(t.Sides[0]), len(t.Sides[1])) > maxItems || len(t.Speech) > maxText) {
		return errors.New("its trade is too large")
	}
	for i := range w.Widgets {
		part := &w.Widgets[i]
		if part.Kind > prompt.List || len(part.Items) > maxItems || len(part.Text) > maxText || !part.Rect.Min.In(bounds) || !part.Rect.Max.In(bounds) {
			return fmt.Errorf("widget %d is of no known kind, or too large", i+1)
		}
	}
	ws.board.Windows = append(ws.board.Windows, w.WithCalls(in.RestoredCall))
	return nil
}
