package world

// Time is a moment of the calendar, in ticks since the first midnight.
type Time int

// Lengths of calendar time. A day takes about half an hour to play.
const (
	Minute Time = 40
	Hour        = 60 * Minute
	Day         = 24 * Hour
)

// Afternoon is when a new world begins.
const Afternoon = 15 * Hour

// OfDay returns the time since the last midnight.
func (t Time) OfDay() Time { return (t%Day + Day) % Day }

// HourMinute returns what a 24-hour clock shows.
func (t Time) HourMinute() (hour, minute int) {
	return int(t.OfDay() / Hour), int(t.OfDay() % Hour / Minute)
}

// Calendar counts the ticks and keeps the time of day.
type Calendar struct {
	Ticks int // since the world began
	// Clock advances with each tick, unless the world is Timeless. Setting it skips time, and moves nobody.
	Clock    Time
	Timeless bool
}

func (c *Calendar) advanceClock() {
	if !c.Timeless {
		c.Clock++
	}
	c.Ticks++
}
