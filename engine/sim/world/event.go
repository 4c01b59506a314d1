package world

// MaxEvents is how many events of one tick a game answers. Once that many wait, steps onto props add no more.
const MaxEvents = 4096

// EventKind says what has happened.
type EventKind uint8

// The kinds of event.
const (
	Stepped    EventKind = iota // Who has walked onto Prop
	Entered                     // Who has come into the area of Prop, a trigger or room egg
	Left                        // Who has gone out of it
	Hatched                     // Who has come from the egg Prop
	Struck                      // Who is hit by a Missile of Prop's
	DoorMoved                   // Who, walking, has opened or shut the door Prop
	WalkedInto                  // Who, the hero, is stopped by the door Prop
)

// Event is something that happened in a tick, for scripts to answer.
type Event struct {
	Kind      EventKind
	Prop, Who PropID
	Missile   MissileKind
}

// EventQueue holds what has happened, for scripts to answer.
type EventQueue struct {
	Events []Event // Tick appends, and the caller empties it; it is not saved
}

func (q *EventQueue) emit(e Event) { q.Events = append(q.Events, e) }
