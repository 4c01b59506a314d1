package flare

import (
	"os"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

func TestOtherActionsLoadWhenNeeded(t *testing.T) {
	mods, err := flare.OpenMods(os.DirFS("testdata"), "tiny")
	check(t, err)
	f, err := New(mods).model("animations/rat.txt", moving)
	check(t, err)
	rat, attack := f.doll(), paperdoll.Action(world.Attack)
	pose := rat.Template.Pose(attack, 0, 0)
	if rat.Part(0).Frame(pose) != (picture.Placed{}) || rat.Template.Has(paperdoll.Action(world.Cast)) {
		t.Error("it should have no attack loaded yet, and no spell at all")
	}
	check(t, rat.Prepare(paperdoll.Only(attack)))
	if frame := rat.Part(0).Frame(pose); frame.Sprite.Size().X != 6 {
		t.Errorf("got %+v", frame)
	}
}
