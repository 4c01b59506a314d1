// Package parallel runs the jobs of loading art a few at a time.
package parallel

import (
	"runtime"
	"sync"
)

// most bounds how many decoded sheets are in memory at once.
const most = 4

// Do calls do with each number below jobs, and returns their errors in that order.
func Do(jobs int, do func(job int) error) []error {
	errs, turns := make([]error, jobs), make(chan struct{}, min(runtime.GOMAXPROCS(0), most))
	var running sync.WaitGroup
	for job := range jobs {
		turns <- struct{}{}
		running.Go(func() {
			errs[job] = do(job)
			<-turns
		})
	}
	running.Wait()
	return errs
}
