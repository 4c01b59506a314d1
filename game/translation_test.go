package game

import (
	"io/fs"
	"math/rand/v2"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/examples"
	"github.com/sapper-engine/sapper/game/content"
)

var (
	latinWord   = regexp.MustCompile(`[A-Za-z]*[a-z]{2,}`)
	textEntry   = regexp.MustCompile(`(?m)^(".*") = ""$`)
	placeholder = regexp.MustCompile(`\\n|\{\w+\}|%[-+0-9]*[a-z]|[A-Za-z]`)
	sentence    = regexp.MustCompile(`"[A-Z][^A-Z"][^"\n]*"`)
)

// cyrillic has a Cyrillic letter for each Latin one that is in no placeholder.
func cyrillic(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(s string) string {
		if len(s) > 1 {
			return s
		}
		return string('а' + rune(strings.ToLower(s)[0]-'a'))
	})
}

// TestATranslatedGameShowsNoEnglish finds the texts that the search of the source cannot: those that are changed on their way to the screen.
func TestATranslatedGameShowsNoEnglish(t *testing.T) {
	gull, files := examples.GullLight(), fstest.MapFS{"CREDITS.txt": textFile(strings.Repeat("Автор\n", 60))}
	_, list, _, err := must(content.Opener().Open(gull)).MissingTexts()
	files["texts.toml"] = textFile(textEntry.ReplaceAllStringFunc(must(list, err), func(line string) string {
		key := strings.TrimSuffix(line, ` = ""`)
		return key + " = " + cyrillic(strings.Replace(key, "2 Jan 2006", "2.1.2006", 1))
	}))
	must(0, fs.WalkDir(gull, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			text := string(must(fs.ReadFile(gull, name)))
			if extension := path.Ext(name); extension == ".star" || extension == ".toml" || extension == ".tmx" {
				text = sentence.ReplaceAllStringFunc(text, cyrillic)
			}
			files[name] = textFile(text)
		}
		return err
	}))
	sc, seen := must(content.Opener().Open(files)), map[string]bool{}
	sc.Fonts = sc.Fonts.Watched(func(text string, _ bool) {
		isKernel := !strings.Contains(text, " ") && text == strings.ToLower(text)
		if !seen[text] && latinWord.MatchString(strings.ReplaceAll(text, "MiB", "")) && !isKernel {
			t.Errorf("the screen has %q", text)
		}
		seen[text] = true
	})
	p := &padPlayer{rig: launchOf(t, t.TempDir(), sc), device: input.Xbox, chance: rand.New(rand.NewPCG(1, 1)), look: func(string) {}, anyWording: true}
	p.watch()
	pointAtAll := func() {
		for i := 0; i < len(p.menus.Page.Controls); i++ {
			p.Send(input.Event{Kind: input.PointerMove, At: p.menus.Page.Controls[i].Area.Min})
		}
	}
	for _, screen := range []string{"Credits", "Help", "Settings"} {
		pointAtAll()
		p.choose(screen)
		for range 3 {
			pointAtAll()
			p.Tap(input.KeyPageDown)
		}
		p.Tap(input.KeyEscape)
	}
	p.choose("New game")
	p.Wait(60)
	p.Send(input.Event{Kind: input.PadConnect, Device: p.device})
	p.settle()
	p.Wait(60)
	for _, buttons := range [][]input.PadButton{{input.PadY, input.PadX}, {input.PadY, input.PadRightShoulder}, {input.PadBack}, {input.PadBack, input.PadBack}, {input.PadB}} {
		for _, button := range buttons {
			p.press(button)
			p.Wait(20)
		}
		p.closeAll()
	}
	p.Achieve(sim.Command{Verb: sim.Use, Prop: p.world().Named("pim")})
	for ticks := 0; !p.asked() && ticks < 1000; ticks++ {
		p.Tick()
	}
	p.Achieve(sim.Command{Verb: sim.Say, Text: "name"})
	for p.Wait(60); p.asked(); {
		p.press(input.PadB)
	}
	p.Tap(input.KeyF5)
	p.Tap(input.KeyEscape)
	pointAtAll()
	p.choose("Save")
	pointAtAll()
	p.choose(p.menus.Saves.QuickPath())
	for _, text := range []string{"Read on", "Frame cap", "Pack", "To Do", "A way out", "Look around", "Bye", "Replace this save?"} {
		p.want(seen[cyrillic(text)], "to have seen "+text)
	}
}
