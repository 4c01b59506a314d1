package main

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
)

func watching(t *testing.T, flags string) *playRun {
	t.Helper()
	p := new(playRun)
	cmd := p.command()
	cmd.SetContext(t.Context())
	if err := cmd.ParseFlags(strings.Fields(flags)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.watchContent(cmd))
	return p
}

func TestOnlyAContentFolderIsWatchedAndNotWhileRecording(t *testing.T) {
	for flags, want := range map[string]bool{
		"": false, "--content " + hamlet: true, "--content " + hamlet + " --record x.rec": false, "--content " + hamlet + " --no-reload": false,
	} {
		if got := watching(t, flags).config.Updates != nil; got != want {
			t.Errorf("%q: watching is %t", flags, got)
		}
	}
}

func TestChangedArtIsShownAndBrokenArtIsNot(t *testing.T) {
	const tavern = "art/iso/furniture/tavern.png" // which has the table
	dir := newGame(t)
	p, first := launch(t, "--content "+dir)
	p.config.Updates = watching(t, "--content "+dir).config.Updates
	var warnings error
	p.config.Warn = func(err error) { warnings = errors.Join(warnings, err) }
	if err := p.finish(first); err != nil {
		t.Fatal(err)
	}
	p.first = must(sim.New(p.config.Scenario.Content, 1))
	g := must(p.start(noWindow{}))
	defer func() { _ = p.finish(g) }()
	magentaAfter := func(picture string) int {
		change(t, dir, tavern, "", "")
		put(t, dir+"/"+tavern, picture)
		for deadline := time.Now().Add(time.Minute); len(p.config.Updates) == 0 && time.Now().Before(deadline); {
			time.Sleep(10 * time.Millisecond)
		}
		for range 20 { // the level fades in
			g.Tick(new(input.State))
		}
		frame := framebuf.New(800, 600)
		g.Draw(frame, engine.Frame{})
		return len(slices.DeleteFunc(frame.Pix, func(pixel uint16) bool {
			r, g, b := framebuf.Color(pixel).RGB()
			return r < 128 || g > 8 || b < 128
		}))
	}
	size := must(png.DecodeConfig(bytes.NewReader(must(fs.ReadFile(content.FS(), tavern)))))
	magenta := &image.NRGBA{Pix: bytes.Repeat([]byte{255, 0, 255, 255}, size.Width*size.Height), Stride: 4 * size.Width, Rect: image.Rect(0, 0, size.Width, size.Height)}
	var encoded strings.Builder
	if err := png.Encode(&encoded, magenta); err != nil {
		t.Fatal(err)
	}
	if n := magentaAfter(encoded.String()); n < 1000 || warnings != nil {
		t.Fatalf("%d pixels of the new art show; %v", n, warnings)
	}
	if n := magentaAfter(encoded.String()[:encoded.Len()/2]); n < 1000 || warnings == nil || !strings.Contains(warnings.Error(), tavern) {
		t.Errorf("%d pixels of the old art show; %v", n, warnings)
	}
}
