package scenario

import (
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
)

func TestEveryFormOfAssignmentCountsAsAWrite(t *testing.T) {
	u := readUsage(fstest.MapFS{"scripts/a.star": {Data: []byte(`
def f(who):
    who.stats["plain"] = who.stats["read"]
    who.stats["added"] += 1
    (who.stats["tuple"], _) = 1, 2
    [who.stats["list"], who.behaviour] = 1, "good"
`)}})
	for text, want := range map[string]migrate.Usage{
		"plain": migrate.Written, "read": migrate.OnlyRead, "added": migrate.OnlyAdded, "tuple": migrate.Written, "list": migrate.Written,
	} {
		if u.texts[text] != want {
			t.Errorf("%s has usage %d, want %d", text, u.texts[text], want)
		}
	}
	if u.attributes["behaviour"] != migrate.Written {
		t.Error("behaviour is not taken as set")
	}
}
