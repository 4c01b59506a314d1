//go:build unix

package main

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/timedemo"
	"github.com/sapper-engine/sapper/internal/chromium"
	"github.com/sapper-engine/sapper/internal/wiring"
)

func TestInChromium(t *testing.T) {
	r := newRig(t)
	r.run(t, "ANewGameIsPlayedSavedAndContinued", playAndContinue)
	r.run(t, "TheCrowdDemoHasTheNativeHash", crowdDemo)
	r.run(t, "AHiddenTabSavesAndSleeps", hideAndLeave)
	r.run(t, "SavesAreExportedAndImported", exportAndImport)
	r.run(t, "ASaveIsNamed", nameSave)
	r.run(t, "FullStorageLosesNoSave", fillStorage)
	r.run(t, "RefusedStorageIsTold", refuseStorage)
	r.run(t, "APhonePlays", playByTouch)
	r.run(t, "AGamepadPlaysAndSoundHasNoSeams", gamepadAndSound)
	r.run(t, "AFailedDownloadIsToldAndTriedAgain", failDownloads)
	r.run(t, "NoWebAssemblyIsTold", func(r *rig) {
		r.beforeLoad("delete window.WebAssembly")
		r.check(r.Open(r.site + ownArt))
		r.says("WebAssembly is turned off")
	})
}

func TestTheResolutionFollowsTheWindow(t *testing.T) {
	for room, want := range map[image.Point]image.Point{
		{1600, 1200}: {800, 600}, {1920, 960}: {1200, 600}, {840, 420}: {960, 480}, {400, 600}: {640, 960}, {1, 9000}: {640, 1080},
	} {
		if got := frameFor(room); got != want {
			t.Errorf("%v gives %v, want %v", room, got, want)
		}
	}
}

func (r *rig) heroAt() world.Pos { return r.now().World.Actors[0].Pos }

func (r *rig) hold(code string) {
	r.check(r.Key(code, true))
	time.Sleep(250 * time.Millisecond)
	r.check(r.Key(code, false))
}

// walk presses Esc whenever the hero has not moved, which skips a scene or leaves a menu.
func (r *rig) walk(step func()) {
	r.Helper()
	walked := func() bool {
		from := r.heroAt()
		step()
		return r.heroAt() != from
	}
	r.until("the hero to walk", walked, r.presses("Escape"))
}

// approach takes a step towards the nearest person, in the isometric view.
func (r *rig) approach() {
	w, nearest := r.now().World, image.Pt(1<<20, 0)
	length := func(p image.Point) int { return max(p.X, -p.X) + max(p.Y, -p.Y) }
	for i, a := range w.Actors[1:] {
		hero := w.Actors[0]
		to := image.Pt(int(a.Pos.X-hero.Pos.X), int(a.Pos.Y-hero.Pos.Y))
		if c := w.Character(w.PropOf(world.ActorID(i + 1))); c != nil && c.Person != nil && a.Level == hero.Level && length(to) < length(nearest) {
			nearest = to
		}
	}
	right, down := nearest.X-nearest.Y, nearest.X+nearest.Y
	distances := map[string]int{"KeyD": right, "KeyA": -right, "KeyS": down, "KeyW": -down}
	r.hold(slices.MaxFunc([]string{"KeyD", "KeyA", "KeyS", "KeyW"}, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) }))
}

func playAndContinue(r *rig) {
	const name, quick = "zoë", "/saves/quick.sav"
	r.open(builtIn)
	transferred := must(r.BytesBefore("title"))
	r.Logf("%d bytes came before the title", transferred)
	r.want(transferred > 1e6 && transferred <= 10e6, "at most 10 MB before the title")

	r.check(r.Press("Enter"))
	r.await("document.activeElement.matches('#stage input')")
	r.check(r.Press("KeyZ"))
	r.check(r.Press("KeyO"))
	r.check(r.Call("Input.imeSetComposition", chromium.Object{"text": "¨", "selectionStart": 1, "selectionEnd": 1}, nil))
	r.check(r.Call("Input.insertText", chromium.Object{"text": "ë"}, nil))
	time.Sleep(150 * time.Millisecond)
	r.begin(r.presses("Enter"))
	r.want(strings.EqualFold(r.now().World.Character(world.Hero).Name, name), "the name that was typed")

	r.walk(func() { r.hold("KeyS") })
	r.until("a conversation", func() bool { return r.now().Board.Conversation != nil }, func() {
		r.approach()
		r.check(r.Press("KeyE"))
		time.Sleep(300 * time.Millisecond)
	})
	r.until("a quicksave", func() bool { return slices.Contains(r.saves(), quick) }, r.presses("F5"))
	saved := r.saved(quick)
	r.want(saved.Board.Conversation != nil, "the conversation in the save")
	r.until("other scaling", func() bool { return bytes.Contains(r.file("/settings.toml"), []byte(`"integer"`)) }, func() {
		r.check(r.Press("F10"))
		r.check(r.Press("ShiftLeft"))
		time.Sleep(time.Second)
	})
	r.wantCanvasAsRepainted()

	r.check(r.Emulate(image.Pt(1000, 750), 1, false))
	r.open(builtIn)
	r.want(eval[int](r, "$('canvas').clientWidth") == 800, "the scaling to have been kept")
	r.begin(r.presses("Enter"))
	continued := r.now()
	r.want(continued.World.Actors[0].Pos == saved.World.Actors[0].Pos && continued.Steps >= saved.Steps &&
		continued.World.Character(world.Hero).Name == saved.World.Character(world.Hero).Name, "the same hero in the same place")
	r.want(eval[string](r, "printed") == "", "no warning")
}

// wantCanvasAsRepainted compares what the damage has left on the canvas of a still game with a whole frame.
func (r *rig) wantCanvasAsRepainted() {
	r.Helper()
	const picture = "$('canvas').toDataURL().split(',')[1]"
	drawn := eval[string](r, picture)
	r.do("dispatchEvent(new Event('resize'))")
	r.until("the same picture when all of it is sent", func() bool { return eval[string](r, picture) == drawn }, func() {})
	shown, colours := must(png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(drawn)))), map[uint32]bool{}
	for x := range shown.Bounds().Dx() {
		_, green, _, _ := shown.At(x, shown.Bounds().Dy()/2).RGBA()
		colours[green] = true
	}
	r.want(len(colours) > 10, "a picture")
}

func crowdDemo(r *rig) {
	r.check(r.Open(r.site + builtIn + "?timedemo=crowd"))
	r.says("frame_hash")
	web := eval[timedemo.Result](r, "JSON.parse($('#cover pre').textContent)")
	machine := settings.Default().Machine
	options := timedemo.Options{Size: machine.Size, Renderer: must(wiring.CachedRenderer(machine, nil)), Frames: web.Frames}
	native := must(must(timedemo.BuiltIn("crowd")).Run(r.Context(), options))
	r.want(web.FrameHash == native.FrameHash && web.WorldHash == native.WorldHash, fmt.Sprintf("%+v, as natively", native))
}

// countWork counts the timers and the paints that the page asks for.
const countWork = `window.work = 0;
for (const [owner, name] of [[window, "setTimeout"], [window, "requestAnimationFrame"], [CanvasRenderingContext2D.prototype, "putImageData"]]) {
	const real = owner[name];
	owner[name] = function (...args) { work++; return real.apply(this, args); };
}`

// settles waits for a second in which the page does no more than some work.
func (r *rig) settles(most int, what string) {
	r.Helper()
	r.until(what, func() bool {
		return eval[int](r, "(before => new Promise((resolve) => AbortSignal.timeout(1000).onabort = () => resolve(work - before)))(work)") <= most
	}, func() {})
}

func hideAndLeave(r *rig) {
	r.beforeLoad(countWork)
	r.open(ownArt)
	r.settles(10, "a title screen that only feeds the music")
	r.begin(r.presses("Enter"))
	r.walk(func() { r.hold("KeyA") })
	r.want(eval[bool](r, "downloads.volumes.art.every((part) => part.state == 'due' || part.size < 1000)"), "no built-in art to be downloaded")
	path, first := r.saves()[0], r.Tab
	steps := r.saved(path).Steps
	r.hold("KeyD")

	r.newTab()
	r.Tab, first = first, r.Tab
	r.await("document.hidden")
	r.settles(0, "a hidden tab to sleep")
	r.want(r.saved(path).Steps > steps, "it to have saved")

	r.check(r.Close())
	r.Tab = first
	r.open(builtIn)
	r.want(len(r.saves()) == 0, "another game to have none of the saves")
	r.open(ownArt)
	r.begin(r.presses("Enter"))
	r.walk(func() { r.hold("KeyA") })
	steps = r.now().Steps
	r.hold("KeyD")
	// Leaving gives the page the same events as closing, but Chromium does not cut it short on a loaded machine.
	r.open(ownArt)
	r.want(r.saved(r.saves()[0]).Steps > steps, "a page that is left to have saved")
}

func exportAndImport(r *rig) {
	folder := r.TempDir()
	r.check(r.browser.Call("Browser.setDownloadBehavior", chromium.Object{"behavior": "allow", "downloadPath": folder}, nil))
	downloaded := func(pattern string) (path string) {
		r.until("a download", func() bool { return len(must(filepath.Glob(filepath.Join(folder, pattern)))) > 0 }, func() {})
		return must(filepath.Glob(filepath.Join(folder, pattern)))[0]
	}
	r.open(ownArt)
	r.begin(r.presses("Enter"))
	r.check(r.Press("F12"))
	must(png.Decode(bytes.NewReader(must(os.ReadFile(downloaded("*.png"))))))
	r.click("#files")
	r.click("#stored a")
	exported := downloaded("*.sav")
	must(r.game.Decode(must(os.ReadFile(exported))))

	r.open(ownArt)
	r.do("localStorage.clear()")
	r.click("#files")
	var picker struct{ Result struct{ ObjectID string } }
	r.check(r.Call("Runtime.evaluate", chromium.Object{"expression": "$('dialog input')"}, &picker))
	const desktop = "../sapper/testdata/version1/"
	files := []string{exported, must(filepath.Abs(desktop + "builtin.sav")), must(filepath.Abs(desktop + "settings.toml"))}
	r.check(r.Call("DOM.setFileInputFiles", chromium.Object{"objectId": picker.Result.ObjectID, "files": files}, nil))
	r.says("It is now “Save 1”")
	r.says("builtin.sav is from another game")
	r.says("These are now the settings")
	r.want(len(r.saves()) == 1 && bytes.Equal(r.file(r.saves()[0]), must(os.ReadFile(exported))), "the save that was exported")

	// This is how the first release stored the bytes 0, 1, 127, 128 and 255.
	r.do(`localStorage.setItem('game "gull-light" /old', "1 5 \u0200\u01fe\u04fe")`)
	r.want(bytes.Equal(r.file("/old"), []byte{0, 1, 127, 128, 255}), "the form of an item to be as it was")
}

func nameSave(r *rig) {
	const copied = "/saves/save-1.sav"
	r.open(ownArt)
	r.begin(r.presses("Enter"))
	r.open(ownArt)
	original := r.saves()[0]
	for _, key := range []string{"ArrowDown", "ArrowDown", "Enter", "F2", "Enter"} {
		r.check(r.Press(key))
		time.Sleep(500 * time.Millisecond)
	}
	r.until("a named copy of the autosave", func() bool { return slices.Contains(r.saves(), copied) }, func() {})
	second := func(path string) int {
		return eval[int](r, fmt.Sprintf("Math.floor(files.find(%q).time / 1000)", path))
	}
	r.want(second(copied) == second(original) && r.saved(copied).Steps == r.saved(original).Steps, "the same game, with the same date")
}

func fillStorage(r *rig) {
	r.open(ownArt)
	r.begin(r.presses("Enter"))
	r.until("two quicksaves", func() bool { return eval[bool](r, "files.find('/saves/quick.sav.prev') !== null") }, r.presses("F5"))
	const stored = "JSON.stringify(files.paths().sort().map((path) => [path, files.item(path)]))"
	// That leaves room for one more copy of a save, where replacing one takes two.
	before := eval[string](r, `localStorage.room = files.item("/saves/quick.sav") + " ".repeat(500);
		for (let size = 1 << 23, n = 0; size > 0; size >>= 1) try { localStorage.setItem("filler " + n++, "x".repeat(size)) } catch {}
		delete localStorage.room;`+stored)
	r.check(r.Press("F5"))
	r.says("no room left")
	r.want(eval[string](r, stored) == before && eval[bool](r, "atRisk"), "every file as it was, and a warning before closing")
	r.open(ownArt)
	r.want(eval[bool](r, "files.lasting") && slices.Contains(r.saves(), "/saves/quick.sav"), "the saves after a reload")
}

func refuseStorage(r *rig) {
	r.beforeLoad(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError") } })`)
	r.open(ownArt)
	r.says("your saves last only until you close it")
	r.begin(r.presses("Enter"))
	r.want(eval[bool](r, "atRisk"), "a warning before closing")
}

func playByTouch(r *rig) {
	r.check(r.Emulate(image.Pt(840, 420), 2, true))
	r.open(builtIn)
	r.want(eval[bool](r, "$('canvas').clientWidth == 840 && $('canvas').clientHeight == 420 && $('canvas').width >= 1680"), "a sharp picture that fills the screen")
	r.check(r.Press("Enter"))
	r.await("'typing' in stage.dataset")
	r.want(eval[bool](r, "document.activeElement == stage"), "no keyboard until it is asked for")
	r.until("the keyboard", func() bool { return eval[bool](r, "document.activeElement.matches('#stage input')") }, func() { r.check(r.Tap(r.centre("#keyboard"))) })
	r.check(r.Call("Input.insertText", chromium.Object{"text": "Ann"}, nil))
	time.Sleep(150 * time.Millisecond)
	r.begin(r.presses("Enter"))
	r.want(r.now().World.Character(world.Hero).Name == "Ann", "the name that was typed")

	taps := 0
	walks := func() bool {
		from := r.heroAt()
		taps++
		r.check(r.Tap(image.Pt(300+taps%5*30, 230)))
		time.Sleep(400 * time.Millisecond)
		return r.heroAt() != from
	}
	r.until("a tap to make the hero walk", walks, func() { r.check(r.Tap(r.centre("#menu"))) })
	r.check(r.Emulate(image.Pt(420, 630), 2, true))
	r.await("$('canvas').clientWidth == 420 && $('canvas').clientHeight == 630")
}

// fakePad is a gamepad for a script to press, and a record of the sound that is played.
const fakePad = `window.pad = { buttons: Array.from({ length: 17 }, () => ({ value: 0 })), axes: [0, 0, 0, 0] };
navigator.getGamepads = () => [null, pad];
window.played = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, offset) {
	const from = (when - offset) * this.context.sampleRate;
	played.push({ from, to: from + this.buffer.length, loud: this.buffer.getChannelData(0).some((x) => Math.abs(x) > 0.01) });
	window.sound = this.context;
	start.call(this, when, offset);
};`

func gamepadAndSound(r *rig) {
	r.beforeLoad(fakePad)
	r.open(ownArt)
	r.check(r.Press("KeyQ"))
	r.await("window.sound?.state == 'running'")
	r.await("played.length > 4 && played.slice(-4).every((next, i, last) => next.loud && (i == 0 || Math.abs(next.from - last[i - 1].to) < 0.001))")
	push := func(control string, value int) func() {
		return func() {
			r.do(fmt.Sprintf("pad.%s = %d", control, value))
			time.Sleep(250 * time.Millisecond)
			r.do(fmt.Sprintf("pad.%s = 0", control))
		}
	}
	r.begin(push("buttons[0].value", 1))
	r.walk(push("axes[0]", -1))
}

func failDownloads(r *rig) {
	answerWithAPage := func(w http.ResponseWriter, request *http.Request) bool {
		if strings.HasSuffix(request.URL.Path, ".bin") {
			w.Header().Set("Cache-Control", "max-age=1000")
			fmt.Fprintln(w, "<h1>Please log in to this network</h1>")
		}
		return strings.HasSuffix(request.URL.Path, ".bin")
	}
	r.hinder(answerWithAPage)
	r.game = r.games[builtIn]
	r.check(r.Open(r.site + builtIn))
	r.says("could not be downloaded")

	// Only what the title needs comes now, until the player has outrun the rest.
	early, outrun := eval[[]string](r, "downloads.all.filter((part) => part.when == 'early').map((part) => part.file)"), make(chan struct{})
	r.hinder(func(w http.ResponseWriter, request *http.Request) bool {
		if slices.Contains(early, strings.TrimPrefix(request.URL.Path, "/"+builtIn)) {
			return false
		}
		select {
		case <-outrun:
		case <-request.Context().Done():
		}
		return answerWithAPage(w, request)
	})
	r.click("#cover > button")
	r.await("playing")
	r.until("a bar", func() bool { return eval[bool](r, "!$('#waiting').hidden") }, r.presses("Enter"))
	close(outrun)
	r.says("could not be downloaded")
	r.hinder(nil)
	r.click("#cover > button")
	r.begin(r.presses("Enter"))
	r.await("$('#waiting').hidden && $('#cover').hidden")
}
