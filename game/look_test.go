package game

import (
	"os"
	"testing"

	"github.com/sapper-engine/sapper/game/internal/playtest"
)

func TestSavedLooksAreReadOrNamedAsFaulty(t *testing.T) {
	a := adventure(t, Options{Extras: map[string][]byte{lookSection: playtest.Must(os.ReadFile("testdata/look-v1.json"))}})
	if look := a.life.theatre.Look(); look.Template != "elf" || look.Dyes["robe"] != "woad" || len(a.warnings) > 0 {
		t.Errorf("the look is %+v; warnings: %v", look, a.warnings)
	}
	for _, faulty := range []string{"", "{", `{"version":2}`, `{"version":1,"outfit":{"Template":"newt"}}`} {
		a := adventure(t, Options{Extras: map[string][]byte{lookSection: []byte(faulty)}})
		if len(a.warnings) != 1 || a.life.theatre.Look().Template == "" {
			t.Errorf("%q: warnings %v", faulty, a.warnings)
		}
	}
}
