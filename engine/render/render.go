// Package render turns scenes into pixels.
//
// Reference defines the picture by repainting all of it, back to front. Cached
// draws the same picture as the Siege engine did: ground and statics live on a
// scrolling map buffer, and only movers and what stands in front of them are
// drawn over a copy of it. It also knows where a frame differs from the last.
//
// Read reference.go first, then cached.go, mapbuffer.go and touchup.go.
// docs/one-frame.md follows a frame through them.
package render

import (
	"fmt"
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/vram"
)

// bufferMargin is what a screen must have beyond the viewport for the map buffer,
// which is whole blocks and scrolls, to fit in a screen's worth of memory.
var bufferMargin = image.Pt(96, 88)

const maxViewportSide = 16384

// Renderer draws frames of one scene at a time. It is not safe for concurrent use.
type Renderer interface {
	// Load replaces the scene. After an error the old one remains.
	Load(s *scene.Scene) error
	// Draw fills a viewport-sized area at the top left of dst, clipped to dst.
	// Before the first Load, the scene is empty.
	Draw(dst *framebuf.Surface, frame *scene.Frame)
	// Update and Paint are Draw in two steps, for a caller who keeps the last picture.
	// Update adds to damage, in map pixels, wherever the frame may differ from the
	// last one within both their viewports. The frame must stay as it is until the next. damage may be nil.
	Update(frame *scene.Frame, damage *framebuf.Damage)
	// Paint draws the part of that frame that is in clip, which is addressed in map pixels.
	Paint(clip *framebuf.Surface)
	// Viewport returns the size of the area that Draw fills.
	Viewport() image.Point
	// Stats describes the last Draw, or the last Update and each Paint since.
	Stats() Stats
}

// Stats describes one frame. The reference painter reports all its time as Repaint.
type Stats struct {
	Kernel string

	Repaint time.Duration // scrolling the map buffer, and painting what was exposed or changed phase
	Copy    time.Duration // map buffer to frame buffer
	Movers  time.Duration
	TouchUp time.Duration // finding and redrawing what stands in front of movers

	MoversDrawn     int // those in the viewport
	RepaintedPixels int
	TouchedUpPixels int

	VRAM vram.Stats // since Load
}

// PlayArea returns a viewport whose map buffer is no larger than a screen, as in
// Siege. It is a suggestion: a renderer draws any viewport that it is given.
func PlayArea(screen image.Point) image.Rectangle {
	return image.Rect(0, 0, max(screen.X-bufferMargin.X, 0), max(screen.Y-bufferMargin.Y, 0))
}

func checkViewport(size image.Point) error {
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > maxViewportSide {
		return fmt.Errorf("viewport of %dx%d: sides must be from 1 to %d", size.X, size.Y, maxViewportSide)
	}
	return nil
}

func viewOf(frame *scene.Frame, viewport image.Point) image.Rectangle {
	return image.Rectangle{Min: frame.Camera, Max: frame.Camera.Add(viewport)}
}

// EmptyScene returns one that is all black. Loading it makes a renderer let go of the last.
func EmptyScene() *scene.Scene { return (&scene.Scene{BlockSize: scene.IsometricBlock}).OnDemand() }
