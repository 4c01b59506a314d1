package prompt

// The formats that the simulation fills in with a name. It does so in English whatever the
// game's language, which so changes no save or recording, and the interface translates the result.
const (
	UseOnWhat = "Use %s on what?"
	UseWhere  = "Use %s where?"
	NoAnswer  = "%s does not answer."
)
