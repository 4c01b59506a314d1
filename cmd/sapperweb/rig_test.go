//go:build unix

package main

import (
	"errors"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/game/pack"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/internal/chromium"
)

// The folders of the two games on a test's site.
const builtIn, ownArt = "games/built-in/", "games/own art/"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// rig is a browser, and a plain file server that has both games.
type rig struct {
	*testing.T
	*chromium.Tab
	browser *chromium.Browser
	site    string
	games   map[string]*scenario.Scenario
	game    *scenario.Scenario // that the tab has open

	lock    sync.Mutex
	hinders func(http.ResponseWriter, *http.Request) (served bool) // may be nil
}

// newRig builds the runtime as make web does.
func newRig(t *testing.T) *rig {
	if testing.Short() {
		t.Skip("it builds the game for a browser")
	}
	browser, err := chromium.Start()
	if errors.Is(err, chromium.ErrNotInstalled) {
		t.Skip(err)
	}
	t.Cleanup(must(browser, err).Close)
	r, built, root := &rig{browser: browser, games: map[string]*scenario.Scenario{}}, t.TempDir(), t.TempDir()
	if out, err := exec.Command("../../scripts/build-web", built).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	own, _, err := pack.Gather(os.DirFS("../../examples/gull-light"))
	for folder, game := range map[string]*pack.Game{builtIn: pack.BuiltIn(), ownArt: must(own, err)} {
		must(game.WriteWeb(t.Context(), filepath.Join(root, folder), must(pack.ReadWebRuntime(built))))
		r.games[folder] = game.Scenario
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.lock.Lock()
		hinders := r.hinders
		r.lock.Unlock()
		if hinders == nil || !hinders(w, request) {
			http.FileServer(http.Dir(root)).ServeHTTP(w, request)
		}
	}))
	t.Cleanup(server.Close)
	r.site = server.URL + "/"
	return r
}

// run gives a test a blank tab, and a site that has nothing stored or cached.
func (r *rig) run(t *testing.T, name string, test func(*rig)) {
	t.Run(name, func(t *testing.T) {
		r.T = t
		r.newTab()
		defer func() { _ = r.Close() }() // which the test may have done
		defer r.hinder(nil)
		r.check(r.Call("Storage.clearDataForOrigin", chromium.Object{"origin": r.site, "storageTypes": "all"}, nil))
		r.check(r.Call("Network.clearBrowserCache", nil, nil))
		test(r)
	})
	if faults := r.browser.Faults(); len(faults) > 0 {
		t.Fatal(faults)
	}
}

func (r *rig) hinder(with func(http.ResponseWriter, *http.Request) bool) {
	r.lock.Lock()
	defer r.lock.Unlock()
	r.hinders = with
}

func (r *rig) check(err error) {
	if r.Helper(); err != nil {
		var text string
		_ = r.Eval("document.body.innerText + printed", &text) // there may be no page
		r.Fatalf("%v\nThe page says: %s", err, text)
	}
}

func (r *rig) want(holds bool, what string) {
	if r.Helper(); !holds {
		r.check(fmt.Errorf("want %s", what))
	}
}

func (r *rig) newTab() {
	r.Tab = must(r.browser.NewTab())
	r.check(r.Emulate(image.Pt(800, 600), 1, false))
}

func eval[T any](r *rig, script string) (value T) {
	r.Helper()
	r.check(r.Eval(script, &value))
	return value
}

func (r *rig) do(script string)        { r.Helper(); r.check(r.Eval(script, nil)) }
func (r *rig) await(expression string) { r.Helper(); r.check(r.Await(expression)) }

// says waits until the page shows some text.
func (r *rig) says(text string) {
	r.Helper()
	r.await(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// beforeLoad has a script run ahead of each page's own.
func (r *rig) beforeLoad(script string) {
	r.check(r.Call("Page.addScriptToEvaluateOnNewDocument", chromium.Object{"source": script}, nil))
}

// open returns on a game's title screen.
func (r *rig) open(folder string) {
	r.Helper()
	r.game = r.games[folder]
	r.check(r.Open(r.site + folder))
	r.await("playing")
}

// until repeats an action until something holds.
func (r *rig) until(what string, holds func() bool, act func()) {
	r.Helper()
	for end := time.Now().Add(3 * time.Minute); !holds(); time.Sleep(150 * time.Millisecond) {
		r.want(time.Now().Before(end), what)
		act()
	}
}

func (r *rig) presses(code string) func() { return func() { r.check(r.Press(code)) } }

// centre returns the middle of an element, once it shows.
func (r *rig) centre(selector string) image.Point {
	r.Helper()
	r.await(fmt.Sprintf("$(%q).checkVisibility()", selector))
	return eval[image.Point](r, fmt.Sprintf("(r => ({X: r.x + r.width / 2 | 0, Y: r.y + r.height / 2 | 0}))($(%q).getBoundingClientRect())", selector))
}

func (r *rig) click(selector string) { r.Helper(); r.check(r.Click(r.centre(selector))) }

// saves returns their paths, the latest first.
func (r *rig) saves() []string {
	return eval[[]string](r, "files.paths().filter(isSave).sort((a, b) => files.find(b).time - files.find(a).time)")
}

func (r *rig) file(path string) []byte {
	return eval[[]byte](r, fmt.Sprintf("btoa(Array.from(files.read(%q), (b) => String.fromCharCode(b)).join(''))", path))
}

// saved opens a save as the desktop would.
func (r *rig) saved(path string) *sim.Sim {
	r.Helper()
	s, err := r.game.Decode(r.file(path))
	r.check(err)
	r.Cleanup(s.Close)
	return s
}

// now returns the game as it stands.
func (r *rig) now() *sim.Sim {
	r.Helper()
	r.do("page.autosave()")
	return r.saved(r.saves()[0])
}

// begin goes from the title screen into a game, by repeating an action that chooses whatever is marked.
func (r *rig) begin(choose func()) {
	r.Helper()
	const stored = "page.autosave(), JSON.stringify(files.paths().filter(isSave).sort().map((path) => files.find(path)))"
	before := eval[string](r, stored)
	r.until("a game in progress", func() bool { return eval[string](r, stored) != before }, choose)
}
