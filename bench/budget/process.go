//go:build linux

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const frameTimeout = 20 * time.Second

// process is a running game.
type process struct {
	cmd     *exec.Cmd
	started time.Time
	frames  chan frame
}

// frame is a line of the game's --log-frames.
type frame struct {
	shown time.Time
	took  time.Duration
	level string
}

// launch plays with a home of its own, and with SDL's silent sound device so that mixing is paid for.
func launch(program, home string, args ...string) (*process, error) {
	p := &process{frames: make(chan frame, 1<<16)}
	p.cmd = exec.Command(program, append([]string{"play", "--log-frames", "--size", "800x600", "--scaling", "fit", "--saves", home}, args...)...)
	p.cmd.Env, p.cmd.Stderr = append(os.Environ(), "XDG_CONFIG_HOME="+home, "SDL_AUDIODRIVER=dummy"), os.Stderr
	log, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.started = time.Now()
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go p.read(log)
	return p, nil
}

func (p *process) read(log io.Reader) {
	defer close(p.frames)
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var shown, took int64
		var level string
		if _, err := fmt.Sscan(lines.Text(), &shown, &took, &level); err == nil {
			p.frames <- frame{time.UnixMicro(shown), time.Duration(took) * time.Microsecond, level}
		}
	}
}

func (p *process) close() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // it may have ended
	_ = p.cmd.Wait()
}

// await returns the next frame that shows a level, or any if that is blank.
func (p *process) await(level string) (frame, error) {
	for timeout := time.After(frameTimeout); ; {
		select {
		case f, running := <-p.frames:
			if !running {
				return f, errors.New("the game has ended")
			}
			if level == "" || f.level == level {
				return f, nil
			}
		case <-timeout:
			return frame{}, fmt.Errorf("no frame of %q in %v", level, frameTimeout)
		}
	}
}

// drain returns the frames so far.
func (p *process) drain() (frames []frame) {
	for len(p.frames) > 0 {
		frames = append(frames, <-p.frames)
	}
	return frames
}

func xdotool(args ...string) error {
	if output, err := exec.Command("xdotool", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("xdotool %s: %w: %s", strings.Join(args, " "), err, output)
	}
	return nil
}

// window runs commands of xdotool on the game's window.
func (p *process) window(commands ...string) error {
	return xdotool(append([]string{"search", "--all", "--pid", strconv.Itoa(p.cmd.Process.Pid), "--name", "."}, commands...)...)
}

func (p *process) file(name string) string {
	return fmt.Sprintf("/proc/%d/%s", p.cmd.Process.Pid, name)
}

// cpu returns the time that all the threads have run.
func (p *process) cpu() (total time.Duration) {
	threads, _ := filepath.Glob(p.file("task/*/schedstat"))
	for _, name := range threads {
		var ran time.Duration
		if text, err := os.ReadFile(name); err == nil {
			_, _ = fmt.Sscan(string(text), &ran) // a thread that has ended counts for nothing
		}
		total += ran
	}
	return total
}

// peak returns the most memory that has been resident, in millions of bytes.
func (p *process) peak() (float64, error) {
	text, err := os.ReadFile(p.file("status"))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(text), "VmHWM:")
	var kib float64
	_, err = fmt.Sscan(rest, &kib)
	return kib * 1024 / 1e6, err
}
