package level

import (
	"errors"
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/outfit"
)

// Stage is how a level looks in one projection.
type Stage struct {
	Scene  *scene.Scene // unlit
	Lights []light.Light
	Limit  image.Rectangle   // the map pixels that the camera keeps to; empty means no limit
	Dolls  []*paperdoll.Doll // by world.ActorID
	Props  *view.Props
	// Player owns the hero's doll, if the hero can change clothes. In the top-down
	// view it is a double, which Level.Prepare keeps dressed like Level.Player.
	Player *outfit.Character
}

// Has reports whether the level can be shown in a projection.
func (l *Level) Has(p view.Projection) bool {
	return p == view.Iso && !l.TopOnly || p == view.Top && l.LoadTop != nil
}

// Stage returns the level in a projection, ready to draw. It is slow if it must load the scene.
func (l *Level) Stage(p view.Projection) (*Stage, error) {
	switch {
	case p == view.Iso:
		if err := l.loadScenery(p, &l.Scene); err != nil {
			return nil, err
		}
		return &Stage{Scene: l.Scene, Lights: l.Lights, Limit: l.Limit, Dolls: l.Dolls, Props: l.Props, Player: l.Player}, nil
	case !l.Has(p):
		return nil, fmt.Errorf("%s has only the isometric view", l.Title)
	case l.top == nil:
		top, err := l.LoadTop()
		if err != nil {
			return nil, err
		}
		l.top = top
	}
	if err := l.loadScenery(p, &l.top.Scene); err != nil {
		return nil, err
	}
	return l.top, l.prepareTop()
}

func (l *Level) loadScenery(p view.Projection, into **scene.Scene) (err error) {
	if *into != nil || l.LoadScene == nil {
		return nil
	}
	if *into, err = l.LoadScene(p); *into == nil {
		return fmt.Errorf("%s: %w", l.Title, err)
	}
	l.fault = errors.Join(l.fault, err)
	return nil
}

// keepScenery lets go of the other view's scene, if it can be loaded again.
func (l *Level) keepScenery(p view.Projection) {
	switch {
	case l.LoadScene == nil:
	case p == view.Top:
		l.Scene = nil
	case l.top != nil:
		l.top.Scene = nil
	}
}

// DropScenes lets go of the scenes, if they can be loaded again.
func (l *Level) DropScenes() {
	for p := range view.Projection(view.Projections) {
		l.keepScenery(p)
	}
}

// dressDouble copies any change of the hero's clothes to the top-down view.
func (l *Level) dressDouble() error {
	if l.Player == nil || l.top.Player == nil || l.copied == l.Player.Revision() {
		return nil
	}
	l.copied = l.Player.Revision()
	return l.top.Player.Change(l.Player.Outfit())
}
