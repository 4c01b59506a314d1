package flare

import (
	"path"
	"strconv"
)

// NPC is a peaceful character.
type NPC struct {
	Name       string
	Animations string // empty for one that is only part of the scenery
}

// Enemy is a kind of monster.
type Enemy struct {
	Name       string
	Categories []string // matched against EnemyGroup.Category
	Animations string
	Speed      float64 // cells a second
}

// NPC reads a file under npcs/.
func (m *Mods) NPC(name string) (*NPC, error) {
	p := m.parse(name)
	own := p.joined("", "npc") // the other sections hold dialogue
	npc := &NPC{Name: own.text("name"), Animations: animationsOf(own)}
	if *npc == (NPC{}) {
		p.fail(p.sections[0].position, "not an NPC: it has neither name nor animations")
	}
	return result(p, npc)
}

// Enemies reads the files directly under enemies/ that have art, in the order
// of their names. Its subfolders hold only fragments for INCLUDE.
func (m *Mods) Enemies() ([]Enemy, error) {
	names, err := m.textFiles("enemies")
	if err != nil {
		return nil, err
	}
	var enemies []Enemy
	for _, name := range names {
		if path.Dir(name) != "enemies" {
			continue
		}
		enemy, err := m.enemy(name)
		if err != nil {
			return nil, err
		}
		if enemy.Animations != "" {
			enemies = append(enemies, enemy)
		}
	}
	return enemies, nil
}

func (m *Mods) enemy(name string) (Enemy, error) {
	p := m.parse(name)
	s := p.keyed(p.sections[0])
	enemy := Enemy{Name: s.text("name"), Animations: animationsOf(s)}
	if e, found := s.last("categories"); found {
		enemy.Categories = e.list()
	}
	if e, found := s.last("speed"); found {
		speed, err := strconv.ParseFloat(e.value, 64)
		if inRange := speed >= 0 && speed <= maxSpeed; err != nil || !inRange {
			p.fail(e.position, "speed must be a number from 0 to %d, found %.40q", maxSpeed, e.value)
		}
		enemy.Speed = speed
	}
	return enemy, p.err
}

func animationsOf(s section) string {
	if name := s.text("animations"); name != "" {
		return cleanName(name)
	}
	return ""
}
