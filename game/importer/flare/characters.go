package flare

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	heroSpeed     = 6 // cells a second, as in Flare
	roamRadius    = 4
	placingTries  = 16
	maxCharacters = 4096
)

func (im *Importer) addCharacters(l *level.Level, m geometry, start image.Point, needsHero bool) error {
	count := len(m.NPCs)
	for _, group := range m.Enemies {
		count += group.Max
	}
	if count > maxCharacters {
		return fmt.Errorf("up to %d NPCs and enemies, but the limit is %d", count, maxCharacters)
	}
	hero, err := im.hero()
	if errors.Is(err, fs.ErrNotExist) && needsHero {
		return fmt.Errorf("the mods have no hero to walk with, though render draws the map without one: %w", err)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	l.Add(world.Actor{Pos: m.start(l.World.Grid(), start), Facing: world.SouthEast, Speed: m.speed(heroSpeed)}, hero)
	for _, placement := range m.NPCs {
		if err := im.addNPC(l, m, placement); err != nil {
			return err
		}
	}
	for _, group := range m.Enemies {
		if err := im.addEnemies(l, m, group); err != nil {
			return err
		}
	}
	return nil
}

func (im *Importer) addNPC(l *level.Level, m geometry, placement flare.NPCPlacement) error {
	npc, err := im.mods.NPC(placement.File)
	if err != nil || npc.Animations == "" {
		return err
	}
	f, err := im.model(npc.Animations, moving)
	if err != nil {
		return err
	}
	l.Add(world.Actor{Pos: m.pos(placement.At), Facing: world.SouthEast}, f.doll())
	return nil
}

func (im *Importer) addEnemies(l *level.Level, m geometry, group flare.EnemyGroup) error {
	enemies, err := im.enemies()
	kinds := slices.DeleteFunc(slices.Clone(enemies), func(e flare.Enemy) bool { return !slices.Contains(e.Categories, group.Category) })
	if len(kinds) == 0 {
		return err
	}
	for range group.Min + l.World.Random(group.Max-group.Min+1) {
		kind := kinds[l.World.Random(len(kinds))]
		cell, found := freeCell(l.World, m.cells(group.Area))
		if !found {
			continue
		}
		f, err := im.model(kind.Animations, moving)
		if err != nil {
			return err
		}
		actor := world.Actor{Pos: cell.Centre(), Facing: world.Facing(l.World.Random(8))}
		if f.runs {
			actor.Speed, actor.Roam = m.speed(kind.Speed), roamRadius
		}
		l.Add(actor, f.doll())
	}
	return nil
}

func freeCell(w *world.World, area image.Rectangle) (world.Cell, bool) {
	for range placingTries {
		if c := (world.Cell{X: area.Min.X + w.Random(area.Dx()), Y: area.Min.Y + w.Random(area.Dy())}); !w.Grid().Blocked(c) {
			return c, true
		}
	}
	return world.Cell{}, false
}

// AddWalkers puts characters in random clothes beside the hero, as fast as the hero is.
func (m *Map) AddWalkers(l *level.Level, count int) ([]world.ActorID, error) {
	defer m.importer.sheets.release()
	hero := l.World.Actors[level.Hero]
	near := append(l.Reachable(), hero.Pos.Cell()) // never empty
	return foreign.AddWalkers(count, near, func(_ int, at world.Cell) (world.ActorID, error) {
		doll, err := m.importer.randomCharacter(l.World.Random)
		if err != nil {
			return 0, err
		}
		return l.Add(world.Actor{Pos: at.Centre(), Speed: hero.Speed}, doll), nil
	})
}
