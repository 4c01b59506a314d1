package game

// worker writes files in the background, one at a time.
type worker struct {
	result chan func() // brings the end of the work; nil if there is none
}

// start has work done after any that is under way. What it returns is called by a later poll or wait.
func (w *worker) start(work func() (done func())) {
	w.wait()
	result := make(chan func(), 1)
	w.result = result
	go func() { result <- work() }()
}

func (w *worker) busy() bool { return w.result != nil }

// poll finishes the work if it is ready.
func (w *worker) poll() {
	if len(w.result) > 0 {
		w.wait()
	}
}

func (w *worker) wait() {
	for w.busy() {
		done := <-w.result
		w.result = nil
		done()
	}
}
