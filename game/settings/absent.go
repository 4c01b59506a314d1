package settings

// ControlSet is some of the controls. The zero value is none.
type ControlSet uint64

// DeveloperControls show how the engine works, or what a player is not meant to see.
const DeveloperControls ControlSet = 1<<Light | 1<<Grey | 1<<XRay | 1<<Plans | 1<<Timings | 1<<Damage

// SpellControls are those of the spell bar.
const SpellControls ControlSet = 1<<(Spell8+1) - 1<<Spell1

// Packed reports whether the game is a program of its own, which has none of the DeveloperControls, and no settings for studying the engine.
func (s *Settings) Packed() bool { return s.Absent&DeveloperControls == DeveloperControls }

// With returns the set with one more control.
func (s ControlSet) With(c Control) ControlSet { return s | 1<<c }

// Has reports whether a control is in the set.
func (s ControlSet) Has(c Control) bool { return s&(1<<c) != 0 }

// Offered returns the controls that the game has, in the order in which screens list them.
func (s *Settings) Offered() (offered []Control) {
	for c := range Controls {
		if !s.Absent.Has(c) {
			offered = append(offered, c)
		}
	}
	return offered
}
