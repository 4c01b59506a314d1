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

const patience = 20 * time.Second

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
	cpu   time.Duration // of the whole process, since the frame before
	level string
}

// launch plays with a home of its own, and with SDL's silent sound device so that mixing is paid for.
func launch(program, home string, args ...string) (*process, error) {
	p := &process{frames: make(chan frame, 1<<16)}
	p.cmd = exec.Command(program, append([]string{"play", "--log-frames", "--size", "800x600", "--saves", home}, args...)...)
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
	var before time.Duration
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var shown, took int64
		var level string
		if _, err := fmt.Sscan(lines.Text(), &shown, &took, &level); err == nil {
			cpu := p.cpu()
			p.frames <- frame{time.UnixMicro(shown), time.Duration(took) * time.Microsecond, cpu - before, level}
			before = cpu
		}
	}
}

func (p *process) close() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // it may have ended
	_ = p.cmd.Wait()
}

// await returns the next frame that shows a level, or any if that is blank.
func (p *process) await(level string) (frame, error) {
	for timeout := time.After(patience); ; {
		select {
		case f, running := <-p.frames:
			if !running {
				return f, errors.New("the game has ended")
			}
			if level == "" || f.level == level {
				return f, nil
			}
		case <-timeout:
			return frame{}, fmt.Errorf("no frame of %q in %v", level, patience)
		}
	}
}

// drain discards the frames so far, and returns their number.
func (p *process) drain() (count int) {
	for count = 0; len(p.frames) > 0; count++ {
		<-p.frames
	}
	return count
}

func xdotool(args ...string) error {
	if output, err := exec.Command("xdotool", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("xdotool %s: %w: %s", strings.Join(args, " "), err, output)
	}
	return nil
}

// window runs a command of xdotool on the game's window.
func (p *process) window(command string) error {
	return xdotool("search", "--all", "--pid", strconv.Itoa(p.cmd.Process.Pid), "--name", ".", command)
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

// megabytes returns a line of the status file, such as VmRSS, in millions of bytes.
func (p *process) megabytes(name string) float64 {
	text, _ := os.ReadFile(p.file("status"))
	_, rest, _ := strings.Cut(string(text), name+":")
	var kib float64
	_, _ = fmt.Sscan(rest, &kib) // 0 shows that it is missing
	return kib * 1024 / 1e6
}

func (p *process) resetPeak() error { return os.WriteFile(p.file("clear_refs"), []byte("5"), 0) }

// residents divides the resident megabytes among their owners.
func (p *process) residents() map[string]float64 {
	text, _ := os.ReadFile(p.file("smaps"))
	executable, _ := os.Readlink(p.file("exe"))
	shares, owner := map[string]float64{}, ""
	for line := range strings.Lines(string(text)) {
		switch fields := strings.Fields(line); {
		case fields[0] == "Rss:":
			kib, _ := strconv.ParseFloat(fields[1], 64)
			shares[owner] += kib * 1024 / 1e6
		case strings.HasSuffix(fields[0], ":"):
		case strings.Contains(line, executable):
			owner = "the executable"
		case strings.Contains(line, "/SYSV"):
			owner = "the window's surface, shared with X11"
		case strings.Contains(line, ".so"):
			owner = "SDL, X11 and the other libraries"
		case strings.Contains(line, "[heap]"):
			owner = "the libraries' heap"
		default:
			owner = "Go's heap, stacks and runtime"
		}
	}
	return shares
}
