package viewer

import "github.com/sapper-engine/sapper/engine/sim/world"

// waits are the times that the wait key skips to.
var waits = [...]struct {
	until   world.Time
	message string
}{
	{5*world.Hour + 30*world.Minute, "You wait for dawn."},
	{12 * world.Hour, "You wait until noon."},
	{19 * world.Hour, "You wait for dusk."},
	{22 * world.Hour, "You wait for night."},
}

// skipAhead moves the clock to the next of waits.
func (v *Viewer) skipAhead() {
	clock := &v.Level.World.Clock
	next := waits[0]
	for _, w := range waits {
		if w.until > clock.OfDay() {
			next = w
			break
		}
	}
	*clock += (next.until - *clock).OfDay()
	v.Say(next.message)
}
