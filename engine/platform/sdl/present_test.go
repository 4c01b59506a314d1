//go:build cgo && linux

package sdl

import (
	"bufio"
	"encoding/binary"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// startXvfb makes a display of the test's own, and returns a function that reads its screen.
func startXvfb(t *testing.T) (screen func() (pixels []uint32, stride int)) {
	if _, err := exec.LookPath("Xvfb"); err != nil {
		t.Skip("Xvfb is not installed; scripts/need xvfb installs it")
	}
	dir := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "400x300x24", "-nolisten", "tcp", "-nocursor", "-fbdir", dir)
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	number, _ := bufio.NewReader(out).ReadString('\n') // without it, Open fails
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	t.Setenv("SDL_VIDEODRIVER", "x11")
	return func() ([]uint32, int) {
		xwd, err := os.ReadFile(filepath.Join(dir, "Xvfb_screen0"))
		if err != nil {
			t.Fatal(err)
		}
		pixels := make([]uint32, 400*300) // they end the file
		if _, err := binary.Decode(xwd[len(xwd)-4*len(pixels):], binary.NativeEndian, pixels); err != nil {
			t.Fatal(err)
		}
		return pixels, 400
	}
}

func TestChangedRectanglesReachARealScreen(t *testing.T) {
	screen, size, random := startXvfb(t), image.Pt(160, 120), rand.New(rand.NewPCG(1, 0))
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	w, err := Open(Config{Size: size})
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	frame := noise(size)
	for _, l := range []layout{{drawable: size}, {drawable: image.Pt(333, 250)}, {drawable: image.Pt(390, 270), scaling: Fit}, {drawable: image.Pt(130, 90)}} {
		l.frame = size
		w.SetScaling(l.scaling)
		w.handle.SetPosition(0, 0)
		w.handle.SetSize(int32(l.drawable.X), int32(l.drawable.Y))
		drain(w)
		for range 10 {
			changed := make([]image.Rectangle, 1+random.IntN(3))
			for i := range changed {
				changed[i] = image.Rect(0, 0, 1+random.IntN(40), 1+random.IntN(40)).Add(image.Pt(random.IntN(size.X), random.IntN(size.Y)))
				w.blit.Shade(frame, changed[i], 0xF81F, 20)
			}
			if err := w.PresentRects(frame, changed); err != nil {
				t.Fatal(err)
			}
			pixels, stride := screen()
			checkPainted(t, l, pixels, stride, frame)
		}
	}
}
