package scenario

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

// HasView reports whether any of the game can be shown in a projection.
func (sc *Scenario) HasView(p view.Projection) bool { return slices.Contains(sc.Views, p) }

// ViewFor returns the view that the player wants if the game has it, and otherwise the one that it has.
func (sc *Scenario) ViewFor(wanted view.Projection) view.Projection {
	if sc.HasView(wanted) {
		return wanted
	}
	return sc.Views[0]
}

// readViews takes the view that game.toml gives, or else those that the levels have.
func (r *reader) readViews() {
	all := []view.Projection{view.Iso, view.Top}
	levels := slices.DeleteFunc(slices.Clone(r.levels), func(m *levelbuild.Map) bool { return m == nil })
	if chosen := r.game.loc.oneOf("view", r.game.View, []string{view.Iso.String(), view.Top.String()}, -1); chosen >= 0 {
		r.views = all[chosen:][:1]
		for _, m := range levels {
			if !m.Has(r.views[0]) {
				r.game.loc.at("view").failf("level %q is drawn for the other view", m.Map.ID)
			}
		}
		return
	}
	r.views = slices.DeleteFunc(slices.Clone(all), func(p view.Projection) bool {
		return !slices.ContainsFunc(levels, func(m *levelbuild.Map) bool { return m.Has(p) })
	})
	if len(r.views) == 0 { // no level could be read
		r.views = all
	}
}

// soleClip returns the clip of an object that names a sheet and no clips: stand, or else the only one. It may find none.
func (r *reader) soleClip(sheet string) []string {
	for p := range view.Projection(view.Projections) {
		switch layout, err := asset.ReadLayout(r.fsys, viewFolder(p)+sheet); {
		case err != nil: // Inspect reports it
		case layout.Clip("stand") != nil:
			return []string{"stand"}
		case len(layout.Clips) == 1:
			return []string{asset.Fold(layout.Clips[0].Name)}
		}
	}
	return nil
}

func viewFolder(p view.Projection) string { return "art/" + p.String() + "/" }
