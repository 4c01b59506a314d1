// Package chromium drives a headless Chromium, for the tests and the measurements of the web build.
// It speaks the DevTools protocol over a pipe, so it needs no module and opens no port.
package chromium

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"time"
)

// patience bounds any one wait. It is for a loaded machine.
const patience = 3 * time.Minute

// ErrNotInstalled is Start's error if there is no Chromium on the PATH.
var ErrNotInstalled = errors.New("chromium is not installed; scripts/need chromium installs it")

// Object is a JSON object of the protocol.
type Object = map[string]any

// Browser is a Chromium with a new profile. It is safe for concurrent use.
type Browser struct {
	process  *exec.Cmd
	profile  string
	commands *os.File

	lock    sync.Mutex
	lastID  int
	waiting map[int]chan message
	faults  []string
	gone    chan struct{}
}

type message struct {
	ID             int
	Method         string
	SessionID      string
	Params, Result json.RawMessage
	Error          *struct{ Message string }
}

// Start runs one that can reach no host but 127.0.0.1. The caller must Close it.
func Start() (*Browser, error) {
	program, err := exec.LookPath("chromium")
	if err != nil {
		return nil, ErrNotInstalled
	}
	b := &Browser{waiting: map[int]chan message{}, gone: make(chan struct{})}
	if b.profile, err = os.MkdirTemp("", "chromium"); err != nil {
		return nil, err
	}
	flags := []string{
		"--headless", "--remote-debugging-pipe", "--user-data-dir=" + b.profile, "--disable-gpu", "--mute-audio", "--no-first-run",
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage",
		"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 { // it will not start otherwise
		flags = append(flags, "--no-sandbox")
	}
	theirCommands, commands, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirCommands.Close()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirReplies.Close()
	b.process, b.commands = exec.Command(program, append(flags, "about:blank")...), commands
	b.process.ExtraFiles = []*os.File{theirCommands, theirReplies}
	go b.receive(replies)
	return b, b.process.Start()
}

// Close ends the browser, which it does when its pipe is closed, and removes its profile.
func (b *Browser) Close() {
	b.commands.Close()
	kill := time.AfterFunc(20*time.Second, func() { _ = b.process.Process.Kill() })
	defer kill.Stop()
	_ = b.process.Wait() // its status tells nothing
	os.RemoveAll(b.profile)
}

func (b *Browser) receive(replies *os.File) {
	defer close(b.gone)
	defer replies.Close()
	for in := bufio.NewReader(replies); ; {
		var m message
		text, err := in.ReadBytes(0)
		if err != nil || json.Unmarshal(text[:len(text)-1], &m) != nil {
			return
		}
		b.lock.Lock()
		if reply := b.waiting[m.ID]; reply != nil {
			reply <- m
			delete(b.waiting, m.ID)
		}
		switch m.Method {
		case "Runtime.exceptionThrown":
			b.faults = append(b.faults, string(m.Params))
		case "Page.javascriptDialogOpening":
			go func() { _ = b.call(m.SessionID, "Page.handleJavaScriptDialog", Object{"accept": true}, nil) }() // the page may have gone
		}
		b.lock.Unlock()
	}
}

// Faults returns the errors that no script has caught, in any tab.
func (b *Browser) Faults() []string {
	b.lock.Lock()
	defer b.lock.Unlock()
	return b.faults
}

// Call sends a command to the browser itself, and decodes the reply into result unless that is nil.
func (b *Browser) Call(method string, params Object, result any) error {
	return b.call("", method, params, result)
}

func (b *Browser) call(session, method string, params Object, result any) error {
	reply := make(chan message, 1)
	b.lock.Lock()
	b.lastID++
	b.waiting[b.lastID] = reply
	text, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Session string `json:"sessionId,omitempty"`
		Method  string `json:"method"`
		Params  Object `json:"params,omitempty"`
	}{b.lastID, session, method, params})
	b.lock.Unlock()
	if err == nil {
		_, err = b.commands.Write(append(text, 0))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	select {
	case <-b.gone:
		return fmt.Errorf("%s: the browser has ended", method)
	case <-time.After(patience):
		return fmt.Errorf("%s: no reply in %v", method, patience)
	case m := <-reply:
		if m.Error != nil {
			return fmt.Errorf("%s: %s", method, m.Error.Message)
		} else if result == nil {
			return nil
		}
		return json.Unmarshal(m.Result, result)
	}
}

// Tab is a page in a Browser.
type Tab struct {
	browser         *Browser
	target, session string
}

// NewTab opens a blank one, in front of any others.
func (b *Browser) NewTab() (*Tab, error) {
	var reply struct{ TargetID, SessionID string }
	if err := b.Call("Target.createTarget", Object{"url": "about:blank"}, &reply); err != nil {
		return nil, err
	}
	if err := b.Call("Target.attachToTarget", Object{"targetId": reply.TargetID, "flatten": true}, &reply); err != nil {
		return nil, err
	}
	t := &Tab{b, reply.TargetID, reply.SessionID}
	return t, errors.Join(t.Call("Page.enable", nil, nil), t.Call("Runtime.enable", nil, nil))
}

// Call is Browser.Call for the tab.
func (t *Tab) Call(method string, params Object, result any) error {
	return t.browser.call(t.session, method, params, result)
}

// Close closes the tab without asking its page first.
func (t *Tab) Close() error {
	return t.browser.Call("Target.closeTarget", Object{"targetId": t.target}, nil)
}

// Eval decodes the value of some JavaScript, or of its promise, into result unless that is nil.
func (t *Tab) Eval(script string, result any) error {
	var reply struct {
		Result           struct{ Value json.RawMessage }
		ExceptionDetails json.RawMessage
	}
	switch err := t.Call("Runtime.evaluate", Object{"expression": script, "returnByValue": true, "awaitPromise": true}, &reply); {
	case err != nil:
		return err
	case reply.ExceptionDetails != nil:
		return fmt.Errorf("%s: %s", script, reply.ExceptionDetails)
	case result == nil:
		return nil
	}
	return json.Unmarshal(reply.Result.Value, result)
}

// Await waits until an expression is true. It may fail meanwhile, as it does while a page is loading.
func (t *Tab) Await(expression string) (err error) {
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(100 * time.Millisecond) {
		var holds bool
		if err = t.Eval("Boolean("+expression+")", &holds); holds {
			return nil
		}
	}
	return errors.Join(fmt.Errorf("waited %v for %s", patience, expression), err)
}

// Open goes to a page, or loads it again, and returns once the page before has gone.
func (t *Tab) Open(url string) error {
	if err := errors.Join(t.Eval("window.isPageBefore = true", nil), t.Call("Page.navigate", Object{"url": url}, nil)); err != nil {
		return err
	}
	return t.Await("!window.isPageBefore")
}

// BytesBefore waits for a page to make a performance mark. It returns the bytes, with their headers, of the downloads that ended before that.
func (t *Tab) BytesBefore(mark string) (bytes int, err error) {
	marked := fmt.Sprintf("performance.getEntriesByName(%q)[0]", mark)
	if err := t.Await(marked); err != nil {
		return 0, err
	}
	err = t.Eval("performance.getEntries().filter(e => e.responseEnd <= "+marked+".startTime).reduce((sum, e) => sum + e.transferSize, 0)", &bytes)
	return bytes, err
}
