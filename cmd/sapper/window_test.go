//go:build cgo && linux

package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/game/timedemo"
)

// xServer is an X server of the test's own, with a config folder and no sound device.
type xServer struct {
	*testing.T
	server *os.Process
	env    []string
}

func startXServer(t *testing.T) xServer {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed; scripts/need xvfb installs it", tool)
		}
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset")
	out := must(server.StdoutPipe())
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	display := ":" + strings.TrimSpace(must(bufio.NewReader(out).ReadString('\n')))
	return xServer{t, server.Process, append(os.Environ(), "DISPLAY="+display, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy", "XDG_CONFIG_HOME="+t.TempDir())}
}

func (d xServer) sapper(args ...string) *exec.Cmd {
	child := exec.CommandContext(d.Context(), os.Args[0], args...)
	child.Env = append([]string{childVariable + "=1"}, d.env...)
	return child
}

func (d xServer) xdotool(args ...string) {
	d.Helper()
	ctx, cancel := context.WithTimeout(d.Context(), time.Minute) // --sync would wait for ever
	defer cancel()
	tool := exec.CommandContext(ctx, "xdotool", args...)
	tool.Env = d.env
	if out, err := tool.CombinedOutput(); err != nil {
		d.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
}

// until repeats an action until a file has some text in it.
func (d xServer) until(file, text string, action ...string) {
	d.Helper()
	for range 300 {
		if data, _ := os.ReadFile(file); strings.Contains(string(data), text) {
			return
		}
		d.xdotool(action...)
		time.Sleep(200 * time.Millisecond)
	}
	d.Fatalf("%v did not put %q in %s", action, text, file)
}

// The replay fails unless its world ends as that of the recording, which was made with nothing drawn.
func TestThePlaythroughWinsInARealWindow(t *testing.T) {
	if testing.Short() {
		t.Skip("it shows the whole game")
	}
	demo, out := startXServer(t).sapper("timedemo", "playthrough", "--window", "--size", "320x240", "--json"), new(strings.Builder)
	demo.Stdout, demo.Stderr = out, t.Output()
	must(0, demo.Start()) // now, since it is the longest of the tests
	t.Parallel()
	if err := demo.Wait(); err != nil {
		t.Fatal(err)
	}
	if result := decode[timedemo.Result](t, out.String()); !result.Won || result.Stages.Present == 0 {
		t.Errorf("%+v", result)
	}
}

func TestKeysAndClicksInARealWindowReplay(t *testing.T) {
	t.Parallel()
	d, file := startXServer(t), filepath.Join(t.TempDir(), "run.rec")
	game := d.sapper("play", "--new", "--record", file)
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	d.xdotool("search", "--sync", "--onlyvisible", "--name", "Sapper", "windowfocus", "--sync")
	d.until(file, " answer", "key", "1")
	d.until(file, " walk", "mousemove", "250", "330", "click", "1")
	d.until(file, " steer ", "key", "--delay", "100", "s", "d")
	d.until(file, " use ", "key", "2")
	if err := game.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := game.Wait(); err != nil {
		t.Fatal(err)
	}
	if result := replayed(t, file); !strings.HasSuffix(string(must(os.ReadFile(file))), " end "+result.WorldHash+"\n") {
		t.Errorf("the replay ended in %s", result.WorldHash)
	}
}
