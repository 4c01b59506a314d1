package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// corridor has, from the west, the hero, a key, a locked door, a chest and a hat.
const corridor = `<map orientation="orthogonal" width="9" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="../tilesets/tiles.tsx"/>
 <layer name="Ground" width="9" height="1"><data encoding="csv">16,16,16,16,16,16,16,16,16</data></layer>
 <objectgroup>
  <object id="1" name="start" type="mark" x="8" y="8"><point/></object>
  <object id="2" type="key" gid="16" x="16" y="16" width="16" height="16"><properties><property name="d1" type="int" value="1"/></properties></object>
  <object id="3" type="door" gid="16" x="48" y="16" width="16" height="16"><properties><property name="d1" type="int" value="1"/><property name="d2" type="int" value="1"/></properties></object>
  <object id="4" type="chest" gid="16" x="128" y="16" width="16" height="16"><properties><property name="inside" value="hat"/></properties></object>
 </objectgroup>
</map>`

// newClearedGame is the template with its story taken out as the manual says, and the corridor for its level.
func newClearedGame(t *testing.T) string {
	t.Helper()
	dir := newTopDownGame(t)
	for _, name := range []string{"levels/island.tmx", "levels/cave.tmx", "people/story.toml", "objects/story.toml", "schedules/story.toml", "scripts/scenes.star"} {
		must(0, os.Remove(filepath.Join(dir, name)))
	}
	put(t, filepath.Join(dir, "scripts/story.star"), "def begin(): pass")
	put(t, filepath.Join(dir, "levels/corridor.tmx"), corridor)
	put(t, filepath.Join(dir, "objects/hat.toml"), "version = 1\n[objects.hat]\nslot = 'head'\nsheet = 'shell'\ntraits = { damage = 3, armour = 2 }")
	change(t, dir, "game.toml", `"island", "cave"`, `"corridor"`)
	return dir
}

func TestTheTopDownRulesDoAllThatTheInterfaceOffers(t *testing.T) {
	t.Parallel()
	dir := newClearedGame(t)
	if _, stderr, status := sapper(t, "check", dir); status != 0 || strings.Contains(stderr, "door") {
		t.Fatal(stderr)
	}
	g := newBot(t, dir, 1)
	door, chest := g.find("door"), g.find("chest")
	hat := g.World.AppendContents(nil, chest)[0]
	g.order(sim.Use, door, world.NoProp)
	g.want(g.World.Prop(door).Aspect == 0, "a locked door to stay shut")
	g.order(sim.Take, g.find("key"), world.NoProp)
	g.order(sim.Use, door, world.NoProp)
	g.want(g.World.Prop(door).Aspect == 1, "the key to open it")
	g.order(sim.Use, chest, world.NoProp)
	g.want(g.World.Prop(chest).Aspect == 1, "the chest to open")
	g.order(sim.Wear, hat, world.NoProp)
	stats := g.World.Character(world.Hero).Stats
	g.want(g.World.Prop(hat).Where == world.Worn && stats["total_damage"] == 3 && stats["total_armour"] == 2, "the hat from the chest to be worn, and to count")
	g.order(sim.Remove, hat, world.NoProp)
	g.want(g.World.Prop(hat).Where == world.Carried && stats["total_damage"] == 0 && stats["total_armour"] == 0, "it to come off")
	g.order(sim.Put, hat, chest)
	g.want(g.World.Prop(hat).Holder == chest, "it to go back")
	bun := g.find("bun")
	g.Do(sim.Command{Verb: sim.Drop, Prop: bun, Pos: g.World.Locate(world.Hero).Pos})
	g.until("the bun to be dropped", func() bool { return g.World.Prop(bun).Where == world.OnMap })
}

func TestWhatIsWornCountsInTheTopDownRulesFights(t *testing.T) {
	t.Parallel()
	dir := newClearedGame(t)
	put(t, filepath.Join(dir, "scripts/story.star"), `load("combat.star", "strike")
def begin():
    crab = hatch("crab", hero().at.offset(1, 0))
    create("hat", hero()).wear(hero())
    crab.stats["health"], crab.stats["damage"], hero().stats["health"] = 10, 5, 10
    strike(hero(), crab)
    strike(crab, hero())
    tell("left %d and %d" % (crab.stats["health"], hero().stats["health"]))`)
	g := newBot(t, dir, 1)
	g.tick()
	g.want(strings.Contains(g.log, "left 7 and 7"), "the hat to add 3 to a blow, and take 2 from one")
}

func TestCheckSaysWhatANewcomerNeeds(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, old, new, says string }{
		{"species/species.toml", "doors = true", "", `object 3: the hero cannot open this door or any other, even with a key: give the species "human" doors = true`},
		{"objects/things.toml", "key = true", "stacks = true", "object 3: this door is locked, and nothing in objects/ has key = true"},
		{"people/people.toml", `name = "Nell"`, `outfit = "folk/gran"`, `layout = "tuxemon" in art/folk/_all.toml`},
		{"scripts/story.star", "pass", `hero().at.set_ground("lava")`, `story.star:1: no level can have the ground "lava"`},
		{"scripts/story.star", "pass", `hero().outfit = "folk/nobody"`, `story.star:1: unknown outfit "folk/nobody"`},
		{"art/crab.toml", `name = "attack"`, `name = "swing"`, `clip "swing": no action plays it; name a clip for one of stand, walk, attack`},
		{"scripts/story.star", "pass", `return hero().stats["helth"]`, `story.star:1: nothing has "helth" among its stats; did you mean "health"?`},
		{"scripts/story.star", "pass", `return hero().traits.get("heal")`, `story.star:1: nothing has "heal" among its traits; did you mean "heals"?`},
		{"people/people.toml", `behaviour = "good"`, "", `people.toml: the evil species "crab" attacks only those who are good, and so not the hero; give "nell" behaviour = "good"`},
		{"levels/corridor.tmx", "</objectgroup>", `<object id="9" type="trigger" x="80" y="0" width="16" height="16"><properties><property name="script" value="things.sign"/></properties></object></objectgroup>`,
			`object 9: the script "things.sign" has neither enter nor leave`},
		{"levels/corridor.tmx", "</objectgroup>", `<object id="9" type="way" x="80" y="0" width="16" height="16"><properties><property name="to" value="start"/></properties></object></objectgroup>` +
			`<layer name="Collision" width="9" height="1"><data encoding="csv">0,0,0,0,0,1,0,0,0</data></layer>`, "object 9: every cell of this way is blocked"},
		{"scripts/story.star", "pass", "pass", "gran_0.png: this file and 12 more in its folder, up to gran_front.png, are not used"},
	} {
		dir := newClearedGame(t)
		must(0, os.Mkdir(filepath.Join(dir, "art/folk"), 0o777))
		picture := string(must(os.ReadFile(filepath.Join(dir, "art/bun.png"))))
		put(t, filepath.Join(dir, "art/folk/gran_front.png"), picture)
		for i := range 12 {
			put(t, filepath.Join(dir, fmt.Sprintf("art/folk/gran_%d.png", i)), picture)
		}
		change(t, dir, c.file, c.old, c.new)
		if stdout, stderr, _ := sapper(t, "check", dir); strings.Count(stderr, c.says) != 1 || strings.Contains(stdout, "VRAM") {
			t.Errorf("want %s, and no VRAM plan, in:\n%s%s", c.says, stdout, stderr)
		}
	}
}
