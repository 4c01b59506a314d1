package menu

import (
	"io"
	"io/fs"
	"regexp"
	"strings"

	"github.com/sapper-engine/sapper/engine/ui"
)

const maxCredits = 64 << 10 // bytes that are shown

var (
	creditsName = regexp.MustCompile(`(?i)^(credits|attributions?)(\.txt|\.md)?$`)
	// markdown matches the marks of a heading or of bold text, and a link, whose words are its group.
	markdown = regexp.MustCompile(`(?m)^#+ +|^[=-]{3,}$|\*\*|\[([^][]*)\]\([^()]*\)`)
)

// findCredits returns the name of the file of credits beside game.toml, or "".
func findCredits(folder fs.FS) string {
	entries, _ := fs.ReadDir(folder, ".") // the game was read from it
	for _, e := range entries {
		if !e.IsDir() && creditsName.MatchString(e.Name()) {
			return e.Name()
		}
	}
	return ""
}

func readCredits(folder fs.FS, name string) (string, error) {
	file, err := folder.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxCredits))
	text := strings.NewReplacer("\uFEFF", "", "\r", "", "\t", " ").Replace(strings.ToValidUTF8(string(data), "?"))
	return markdown.ReplaceAllString(text, "$1"), err
}

func (m *Menus) showCredits(name string) {
	text, err := readCredits(m.Scenario().FS, name)
	if err != nil {
		m.Fail("No credits", "The credits could not be read.", err)
		return
	}
	credits := &ui.Message{Title: "Credits", Text: text, Width: ui.LargeWindow.X, Actions: []ui.Action{m.back()}, Skippable: true}
	m.Push(&ui.Screen{Compose: credits.Compose, Turn: credits.Turn, Back: m.Pop})
}
