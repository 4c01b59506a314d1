package hud

import (
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// MenuButton names the control of the side panel that stands for the menu, which is not the HUD's to open.
const MenuButton = "menu"

// sideButton presses a control. The rows of its picture have # for ink, and + for a wash of it.
type sideButton struct {
	control       settings.Control
	hint, picture string
}

var sideButtons = [...]sideButton{
	{settings.Inventory, "Your pack", `
		.....#####..... ....#.....#.... ..###########.. .#+++++++++++#. .#+++++++++++#. .#++++###++++#. .######.######. .#....###....#.
		.#...........#. .#..#######..#. .#..#+++++#..#. .#..#+++++#..#. .#..#######..#. .#...........#. ..###########..`},
	{settings.Journal, "Journal", `
		............... .#####...#####. #.....#.#.....# #......#......# #.###..#..###.# #......#......# #.####.#.####.# #......#......#
		#.####.#.####.# #......#......# #+++++.#.+++++# ######+#+###### ##+++#####+++## .#############. ...............`},
	{settings.Map, "Map", `
		............... ##.......###... #.##...##+#.##. #...###+++#...# #...#+++++#...# #...#+++++##.## #...#+++++#.#.# #...#++#+####.#
		#.#.##++++#...# #...#+++++#...# ##..#+++++#...# #...#+++###...# .##.#+##...##.# ...###.......## ...............`},
	{settings.Wait, "Wait an hour", `
		..###########.. ..###########.. ...#.......#... ...#.......#... ...#+++++++#... ....#+++++#.... .....#+++#..... ......#+#......
		.....#.+.#..... ....#..+..#.... ...#...+...#... ...#..+++..#... ...#+++++++#... ..###########.. ..###########..`},
	{settings.View, "See the world from above, or at a slant", `
		............... ............... ............... .....#####..... ...##.....##... ..#...###...#.. .#...#+++#...#. #....#+#+#....#
		.#...#+++#...#. ..#...###...#.. ...##.....##... .....#####..... ............... ............... ...............`},
}

const menuPicture = `
	............... ............... .#############. .#############. ............... ............... ............... .#############.
	.#############. ............... ............... ............... .#############. .#############. ...............`

// withKey ends a tooltip with a control's key, if it has one.
func (s *sidePanel) withKey(hint string, c settings.Control) string {
	if key := s.Devices.Name(c); key != "" {
		return s.Sprintf("%s (%s)", hint, key)
	}
	return hint
}

// composeButtons takes two rows from the bottom of room.
func (s *sidePanel) composeButtons(room *image.Rectangle) {
	const columns, width, height = 3, 27, 26
	buttons := slices.DeleteFunc(slices.Clone(sideButtons[:]), func(b sideButton) bool {
		return b.control == settings.View && s.SoleView || s.Devices.settings.Absent.Has(b.control)
	})
	corner := ui.CutBottom(room, 2*height+2, sideGap).Min
	add := func(i int, picture string, c ui.Control) {
		c.Area = ui.Box(i%columns*(width+2), i/columns*(height+2), width, height).Add(corner)
		s.Frame(c.Area, s.ButtonFrame)
		s.stencil(ui.Centre(c.Area), picture)
		s.Add(c)
	}
	for i, b := range buttons {
		add(i, b.picture, ui.Control{Name: b.control.String(), Hint: s.withKey(b.hint, b.control), Activate: func() { s.Devices.Click(b.control) }})
	}
	add(len(buttons), menuPicture, ui.Control{Name: MenuButton, Hint: s.Sprintf("%s (%s)", "Save, load, settings and help", s.Devices.MenuName())})
}

func (s *sidePanel) stencil(middle image.Point, picture string) {
	rows := strings.Fields(picture)
	for y, row := range rows {
		for x, mark := range row {
			pixel := ui.Box(x-len(row)/2, y-len(rows)/2-1, 1, 1).Add(middle)
			switch mark {
			case '#':
				s.Fill(pixel, ui.Ink)
			case '+':
				s.Shade(pixel, ui.Sepia, blitter.Opaque*3/5)
			}
		}
	}
}
