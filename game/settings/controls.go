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
	Map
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

var controls = [Controls]struct {
	name, label string
	standard    Binding
}{
	Up:         {"up", "Walk up", Binding{input.KeyW, input.KeyUp, input.PadUp}},
	Down:       {"down", "Walk down", Binding{input.KeyS, input.KeyDown, input.PadDown}},
	Left:       {"left", "Walk left", Binding{input.KeyA, input.KeyLeft, input.PadLeft}},
	Right:      {"right", "Walk right", Binding{input.KeyD, input.KeyRight, input.PadRight}},
	Use:        {"use", "Use, take or talk", Binding{input.KeyE, 0, input.PadA}},
	Attack:     {"attack", "Attack", Binding{input.KeySpace, 0, input.PadX}},
	Inventory:  {"inventory", "Inventory", Binding{input.KeyI, 0, input.PadY}},
	Journal:    {"journal", "Journal", Binding{input.KeyJ, 0, input.PadBack}},
	Map:        {"map", "Map", Binding{input.KeyM}},
	Names:      {"names", "Show names", Binding{input.KeyTab, 0, input.PadLeftStick}},
	Wait:       {"wait", "Wait an hour", Binding{input.KeyT, 0, input.PadRightStick}},
	Log:        {"log", "Messages", Binding{input.KeyH}},
	View:       {"view", "Change the view", Binding{input.KeyV}},
	Light:      {"light", "Change the lighting", Binding{input.KeyL}},
	Grey:       {"grey", "Grey vision", Binding{input.KeyG}},
	XRay:       {"xray", "X-ray vision", Binding{input.KeyX}},
	Plans:      {"plans", "Everyone's plans", Binding{input.KeyF4}},
	Timings:    {"timings", "Timings", Binding{input.KeyF3}},
	Damage:     {"damage", "What is redrawn", Binding{input.KeyF2}},
	Quicksave:  {"quicksave", "Quicksave", Binding{input.KeyF5}},
	Quickload:  {"quickload", "Quickload", Binding{input.KeyF9}},
	Screenshot: {"screenshot", "Screenshot", Binding{input.KeyF12}},
	Help:       {"help", "Help", Binding{input.KeyF1}},
	Spell1:     {"spell1", "Spell or skill 1", Binding{input.Key1, 0, input.PadRightShoulder}},
	Spell2:     {"spell2", "Spell or skill 2", Binding{input.Key2, 0, input.PadLeftShoulder}},
	Spell3:     {"spell3", "Spell or skill 3", Binding{input.Key3, 0, input.PadRightTrigger}},
	Spell4:     {"spell4", "Spell or skill 4", Binding{input.Key4, 0, input.PadLeftTrigger}},
	Spell5:     {"spell5", "Spell or skill 5", Binding{input.Key5}},
	Spell6:     {"spell6", "Spell or skill 6", Binding{input.Key6}},
	Spell7:     {"spell7", "Spell or skill 7", Binding{input.Key7}},
	Spell8:     {"spell8", "Spell or skill 8", Binding{input.Key8}},
}

// String returns the control's name in the settings file.
func (c Control) String() string { return controls[c].name }

// Label says what the control does, for the player.
func (c Control) Label() string { return controls[c].label }
