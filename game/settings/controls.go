package settings

import "github.com/sapper-engine/sapper/engine/input"

// Control is something that the player can do with a key or a gamepad's button.
type Control uint8

// The controls, in the order in which screens list them.
const (
	Up Control = iota
	Down
	Left
	Right
	Use
	Attack
	Inventory
	Journal
	Names
	Wait
	Log
	View
	Light
	Grey
	XRay
	Plans
	Timings
	Damage
	Quicksave
	Quickload
	Screenshot
	Help
	Spell1 // Spell1+n is the next, up to Spell8
	Spell2
	Spell3
	Spell4
	Spell5
	Spell6
	Spell7
	Spell8
	Controls // how many there are
)

type keys = [2]input.Key

var controls = [Controls]struct {
	name, label string
	standard    Binding
}{
	Up:         {"up", "Walk up", Binding{keys{input.KeyW, input.KeyUp}, PadUp}},
	Down:       {"down", "Walk down", Binding{keys{input.KeyS, input.KeyDown}, PadDown}},
	Left:       {"left", "Walk left", Binding{keys{input.KeyA, input.KeyLeft}, PadLeft}},
	Right:      {"right", "Walk right", Binding{keys{input.KeyD, input.KeyRight}, PadRight}},
	Use:        {"use", "Use, take or talk", Binding{keys{input.KeyE}, PadA}},
	Attack:     {"attack", "Attack", Binding{keys{input.KeySpace}, PadX}},
	Inventory:  {"inventory", "Inventory", Binding{keys{input.KeyI}, PadY}},
	Journal:    {"journal", "Journal", Binding{keys{input.KeyJ}, PadBack}},
	Names:      {"names", "Show names", Binding{keys{input.KeyTab}, PadLeftStick}},
	Wait:       {"wait", "Wait an hour", Binding{keys{input.KeyT}, PadRightStick}},
	Log:        {"log", "Messages", Binding{Keys: keys{input.KeyM}}},
	View:       {"view", "Change the view", Binding{Keys: keys{input.KeyV}}},
	Light:      {"light", "Change the lighting", Binding{Keys: keys{input.KeyL}}},
	Grey:       {"grey", "Grey vision", Binding{Keys: keys{input.KeyG}}},
	XRay:       {"xray", "X-ray vision", Binding{Keys: keys{input.KeyX}}},
	Plans:      {"plans", "Everyone's plans", Binding{Keys: keys{input.KeyF4}}},
	Timings:    {"timings", "Timings", Binding{Keys: keys{input.KeyF3}}},
	Damage:     {"damage", "What is redrawn", Binding{Keys: keys{input.KeyF2}}},
	Quicksave:  {"quicksave", "Quicksave", Binding{Keys: keys{input.KeyF5}}},
	Quickload:  {"quickload", "Quickload", Binding{Keys: keys{input.KeyF9}}},
	Screenshot: {"screenshot", "Screenshot", Binding{Keys: keys{input.KeyF12}}},
	Help:       {"help", "Help", Binding{Keys: keys{input.KeyF1}}},
	Spell1:     {"spell1", "Spell or skill 1", Binding{keys{input.Key1}, PadRightShoulder}},
	Spell2:     {"spell2", "Spell or skill 2", Binding{keys{input.Key2}, PadLeftShoulder}},
	Spell3:     {"spell3", "Spell or skill 3", Binding{keys{input.Key3}, PadRightTrigger}},
	Spell4:     {"spell4", "Spell or skill 4", Binding{keys{input.Key4}, PadLeftTrigger}},
	Spell5:     {"spell5", "Spell or skill 5", Binding{Keys: keys{input.Key5}}},
	Spell6:     {"spell6", "Spell or skill 6", Binding{Keys: keys{input.Key6}}},
	Spell7:     {"spell7", "Spell or skill 7", Binding{Keys: keys{input.Key7}}},
	Spell8:     {"spell8", "Spell or skill 8", Binding{Keys: keys{input.Key8}}},
}

// String returns the control's name in the settings file.
func (c Control) String() string { return controls[c].name }

// Label says what the control does, for the player.
func (c Control) Label() string { return controls[c].label }
