package menu

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
)

func TestHelpNamesTheRealKeys(t *testing.T) {
	azerty := func(k input.Key) string { return map[input.Key]string{input.KeyW: "Z", input.KeyA: "Q"}[k] }
	m := New(new(ui.Theme), Host{Settings: new(settings.Default()), KeyName: azerty})
	m.Settings.Bindings.Bind(settings.Use, 0, input.KeyF)
	named := ""
	for _, l := range lessons {
		for _, s := range l.sentences {
			text := ui.NewKeyText(ui.Wording(s.text, input.KeyboardAndMouse), func(name string) string {
				named += m.keyOf(name)
				return m.keyOf(name)
			})
			if both := text.Text + ui.NewKeyText(ui.Wording(s.text, input.Xbox), m.keyOf).Text; strings.ContainsAny(both, "{}") {
				t.Errorf("%q names no control", both)
			}
		}
	}
	if !strings.HasPrefix(named, "ZQSDF") {
		t.Errorf("the keys are %q", named)
	}
	if got := m.keyOf("menu"); got != "Esc" {
		t.Errorf("the menu's key is %q", got)
	}
}

func TestWhatIsSetAsideIsNamedOnceByItsKind(t *testing.T) {
	cook := migrate.Definition{Kind: migrate.PersonKind, Name: "the cook"}
	if got := listed(nil, []migrate.Definition{cook, {Kind: migrate.LevelKind, Name: "cellar"}, cook}, " "); got != "Places: Cellar. People: The cook." {
		t.Errorf("got %q", got)
	}
}

func TestHelpThatDoesNotFitTakesMoreSheets(t *testing.T) {
	m := New(new(ui.Theme), Host{Settings: new(settings.Default())})
	tips := slices.Repeat([]scenario.Tip{{Title: "A title that is too long for its column", Text: strings.Repeat("Press {use}. ", 20)}}, 9)
	room, shown := image.Pt(500, 300), 0
	for _, sheet := range m.layTips(ui.Fonts{}, tips, room) {
		height := -tipGap
		for _, tip := range sheet {
			shown, height = shown+1, height+tip.lines*tipPitch+tipGap
		}
		if height > room.Y || len(sheet[0].title) < 2 {
			t.Errorf("a sheet is %d pixels high, with the title %q", height, sheet[0].title)
		}
	}
	if shown != len(tips) {
		t.Errorf("%d tips are shown", shown)
	}
}
