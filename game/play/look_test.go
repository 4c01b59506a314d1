package play

import (
	"os"
	"testing"

	"github.com/sapper-engine/sapper/game/internal/playtest"
)

func TestSavedLooksAreReadOrNamedAsFaulty(t *testing.T) {
	a := adventure(t, Options{Extras: map[string][]byte{lookSection: playtest.Must(os.ReadFile("testdata/look-v1.json"))}})
	if look := a.presenter.Look(); look.Template != "elf" || look.Dyes["robe"] != "woad" || len(a.warnings) > 0 {
		t.Errorf("the look is %+v; warnings: %v", look, a.warnings)
	}
	for _, faulty := range []string{"", "{", `{"version":2}`} {
		a := adventure(t, Options{Extras: map[string][]byte{lookSection: []byte(faulty)}})
		if len(a.warnings) != 1 || a.presenter.Look().Template == "" {
			t.Errorf("%q: warnings %v", faulty, a.warnings)
		}
	}
}

func TestALookKeepsThePartsThatTheContentStillHas(t *testing.T) {
	const saved = `{"version":1,"outfit":{"Template":"elf","Hair":"plaid","Wear":["top_hat","robe"],"Dyes":{"robe":"woad","top_hat":"woad"}}}`
	a := adventure(t, Options{Extras: map[string][]byte{lookSection: []byte(saved)}})
	look, lost := a.presenter.Look(), a.LookSetAside()
	if look.Template != "elf" || look.Dyes["robe"] != "woad" || len(lost) != 2 || lost[1].Name != "top hat" || len(a.warnings) > 0 {
		t.Errorf("the look is %+v, without %v; warnings: %v", look, lost, a.warnings)
	}
	if a = adventure(t, Options{Extras: a.Extras()}); len(a.LookSetAside()) > 0 || string(a.Extras()[lookSection]) != saved {
		t.Errorf("the next time, %v is named, and the look is %s", a.LookSetAside(), a.Extras()[lookSection])
	}
}
