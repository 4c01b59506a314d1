package town

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

// draft is a sampling step at which shapes are recognisable and quick.
const draft = .08

func committed(t *testing.T, name string) *asset.Sheet {
	t.Helper()
	sheet, err := asset.ReadSheet(os.DirFS("../../../../game/content/data/art"), name)
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

// documented finds a prop's marks and footprint in the package comment.
func documented(t *testing.T, sheet, name string) (marks string, footprint vec) {
	t.Helper()
	doc, err := os.ReadFile("doc.go")
	if err != nil {
		t.Fatal(err)
	}
	group, base, _ := strings.Cut(sheet, "/")
	_, section, _ := strings.Cut(string(doc), "# Group "+group)
	row := regexp.MustCompile(`//\t` + base + ` .*\n(//\t .*\n)*`).FindString(section)
	entry := regexp.MustCompile(` ` + name + `\b([*^~]*)(?: +(\d)×(\d))?`).FindStringSubmatch(row)
	switch {
	case entry == nil:
		t.Fatal("it is not in the package comment")
	case entry[2] == "":
		return entry[1], v(1, 1, 0)
	}
	return entry[1], v(float64(entry[2][0]-'0'), float64(entry[3][0]-'0'), 0)
}

func TestPropsAreAsDocumented(t *testing.T) {
	for _, sheet := range propSheets {
		views := []*asset.Sheet{committed(t, "iso/"+sheet.name), committed(t, "top/"+sheet.name)}
		for _, p := range sheet.props {
			t.Run(sheet.name+"/"+p.name, func(t *testing.T) {
				marks, footprint := documented(t, sheet.name, p.name)
				m := newModel(p.name, draft)
				if p.traits&unshadowed != 0 {
					m.step = sheet.step // small or thin
				}
				p.build(m)
				for mark, has := range map[string]bool{"*": len(p.turns()) > 1, "^": len(m.fires) > 0, "~": len(m.smokeSources) > 0} {
					if has != strings.Contains(marks, mark) {
						t.Errorf("it is marked %q, but %s is %v", marks, mark, has)
					}
				}
				checkFootprint(t, m.cloud, footprint)
				clips := map[string]bool{"": true, ".shadow": p.traits&unshadowed == 0, ".flame": len(m.fires) > 0, ".smoke": len(m.smokeSources) > 0}
				for i, view := range views {
					for _, turn := range p.turns() {
						for suffix, want := range clips {
							clip := view.Clip(p.name + turn.suffix + suffix)
							if drawn := clip != nil && clip.Frames[0].Image != nil; drawn != want {
								t.Errorf("%s: drawn is %v for %s", render3d.Views[i].Name, drawn, p.name+turn.suffix+suffix)
							}
						}
					}
				}
			})
		}
	}
}

// checkFootprint holds what a walker could bump into to the footprint's outermost cells.
func checkFootprint(t *testing.T, cloud render3d.Cloud, footprint vec) {
	t.Helper()
	const overhang = .4
	b := cloud.Filter(func(s *render3d.Surfel) bool { return s.Position.Z < 1.7 }).Bounds()
	for _, side := range [][2]float64{{-b.Min.X, footprint.X}, {b.Max.X, footprint.X}, {-b.Min.Y, footprint.Y}, {b.Max.Y, footprint.Y}} {
		if reach, half := side[0], side[1]/2; reach > half+overhang || reach < half-1 {
			t.Errorf("it spans %.2f, on a footprint of %v×%v", b, footprint.X, footprint.Y)
		}
	}
}

func TestAFrameMovesFiresWithTheModelAndSparesWhatIsOutsideIt(t *testing.T) {
	m := newModel("", draft)
	m.ball(vec{}, .2, darkness)
	outside := len(m.cloud)
	m.at(3, 0, 0, func(m *model) {
		m.ball(vec{}, .2, darkness)
		m.remove(func(p vec) bool { return p.Z < 0 })
		m.burn(render3d.Z, .1, .1)
	})
	if b := m.cloud[outside:].Bounds(); b.Min.X < 2.7 || b.Min.Z < 0 || m.fires[0].at != v(3, 0, 1) {
		t.Errorf("the inner ball spans %.2f, and its fire is at %v", b, m.fires[0].at)
	}
	if b := m.cloud[:outside].Bounds(); b.Max.X > .3 || b.Min.Z > -.15 {
		t.Errorf("the outer ball spans %.2f", b)
	}
}
