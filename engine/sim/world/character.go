package world

// The ages, in percent, by which a species' stats are scaled.
const (
	MinAge = 50
	MaxAge = 200
)

// Character is what a prop that lives has besides its Actor.
type Character struct {
	ID        PropID
	Person    *Person // nil for a monster
	Species   *Species
	Name      string
	Outfit    string
	Age       int
	Behaviour Behaviour
	Stats     map[string]int
	Flags     []string // sorted
	Dead      bool
	Foe       PropID // whom it has cause to fight
	On        PropID // the seat or bed that it rests on
	Egg       PropID // that it hatched from

	died  Time
	stood Pos // before it got On something
}
