package menu

import (
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/game/settings"
)

func TestHelpNamesTheRealKeys(t *testing.T) {
	azerty := func(k input.Key) string { return map[input.Key]string{input.KeyW: "Z", input.KeyA: "Q"}[k] }
	m := New(nil, Host{Settings: new(settings.Default()), KeyName: azerty})
	m.Settings.Bindings.Bind(settings.Use, 0, input.KeyF)
	named := ""
	for _, l := range lessons {
		for word := range strings.FieldsSeq(l.text) {
			key, rest := m.keyIn(word)
			if named += key; strings.ContainsAny(rest, "{}") {
				t.Errorf("%q names no control", word)
			}
		}
	}
	if !strings.HasPrefix(named, "ZQSDF") {
		t.Errorf("the keys are %q", named)
	}
}

func TestWhatIsSetAsideIsNamedOnceByItsKind(t *testing.T) {
	cook := migrate.Definition{Kind: migrate.PersonKind, Name: "the cook"}
	if got := listed([]migrate.Definition{cook, {Kind: migrate.LevelKind, Name: "cellar"}, cook}, " "); got != "Places: Cellar. People: The cook." {
		t.Errorf("got %q", got)
	}
}
