package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/outfit"
)

const (
	iconsSheet   = "art/ui/icons/goods"
	windowsSheet = "art/ui/windows/windows"
)

// fileFolders gives, for a sheet of the interface, the folder in which each of its pictures may be a file instead.
var fileFolders = map[string]string{iconsSheet: outfit.IconsFolder, windowsSheet: "art/windows/"}

// sides are what a prop's clip may end in.
var sides = []string{"", ".s", ".e", ".n", ".w"}

// layouts reads a sheet in some folders. What is wrong with it is reported at its first use alone.
func (in *inspector) layouts(loc location, sheet string, folders ...string) (found []*asset.Layout) {
	var missing []string
	for _, folder := range folders {
		name := folder + asset.Fold(sheet)
		if _, read := in.sheets[name]; !read {
			in.sheets[name] = nil
			if layout, err := asset.ReadLayout(in.fsys, name); err == nil {
				in.sheets[name] = layout
			} else if _, unfound := asset.FindSheet(in.fsys, name); errors.Is(unfound, fs.ErrNotExist) {
				missing = append(missing, name+".toml")
			} else if unfound != nil {
				loc.failf("the sheet %q must be a path inside the folder", sheet)
			} else {
				in.problems.add(err)
			}
		}
		if in.sheets[name] != nil {
			found = append(found, in.sheets[name])
		}
	}
	if missing != nil {
		loc.failf("unknown sheet %q: there is no %s, nor art/%[1]s.png%[3]s", sheet, strings.Join(missing, " or "), in.looseFrames(sheet))
	}
	return found
}

// looseFrames returns advice to add to the report of a missing sheet, if its frames are there as files of their own.
func (r *reader) looseFrames(sheet string) string {
	front, err := asset.Find(r.fsys, ".", "art/"+sheet+"_front.png")
	if err != nil {
		return ""
	}
	return fmt.Sprintf(`; to use %s and the frames beside it, write version = 1 and layout = "tuxemon" in %s`, front, path.Join(path.Dir(front), asset.SharedSheet))
}

// checkClips looks for clips in each of the game's views, each with any of some suffixes.
func (in *inspector) checkClips(sheetAt, clipsAt location, sheet string, clips []string, suffixes ...string) {
	var folders []string
	for _, p := range in.views {
		folders = append(folders, viewFolder(p))
	}
	where := map[bool]string{true: " in both views"}[len(folders) > 1]
	for _, layout := range in.layouts(sheetAt, sheet, folders...) {
		for _, clip := range clips {
			key := asset.Fold(sheet + "/" + clip)
			if !in.absent[key] && !slices.ContainsFunc(suffixes, func(suffix string) bool { return layout.Clip(clip+suffix) != nil }) {
				in.absent[key] = true
				clipsAt.failf("unknown clip %q: the sheet %s must have it%s", clip, sheet, where)
			}
		}
	}
}

// checkFile reads a picture that a game need not have, and reports whether it has.
func (in *inspector) checkFile(name string) bool {
	if _, err := asset.FindSheet(in.fsys, name); err != nil {
		return false
	}
	in.layouts(location{}, name, "")
	return true
}

// checkFiles reads the pictures that are found by their names alone.
func (in *inspector) checkFiles() {
	in.checkFile("art/title")
	in.checkFile("art/victory")
	for _, id := range sortedKeys(in.objects) {
		in.checkFile(outfit.IconsFolder + id)
	}
	for _, person := range in.defs.People {
		in.checkFile(outfit.PortraitsFolder + person.ID)
	}
	for _, name := range sortedKeys(in.outfits) {
		in.checkFile(outfit.PortraitsFolder + name)
		in.checkFile(outfit.PortraitsFolder + path.Base(name))
	}
}

// checkPicture looks for a picture of the interface, as a file or as a clip.
func (in *inspector) checkPicture(loc location, kind, sheet, clip string) {
	if in.checkFile(fileFolders[sheet] + clip) {
		return
	}
	if _, err := asset.FindSheet(in.fsys, sheet); err != nil {
		loc.failf("unknown %s %q: there is no %s%[2]s.png", kind, clip, fileFolders[sheet])
		return
	}
	for _, layout := range in.layouts(loc, sheet, "") {
		if layout.Clip(clip) == nil {
			loc.failf("unknown %s %q: %s.toml has no such clip", kind, clip, sheet)
		}
	}
}

func (in *inspector) checkTerrain() {
	if in.loader == nil {
		return
	}
	for _, use := range in.loader.ArtUses() {
		loc := in.problems.in(use.Document).at(use.Key)
		in.checkClips(loc.at("sheet"), loc.at("clips"), use.Sheet, use.Clips, "")
	}
}

func (in *inspector) checkObjects() {
	in.checkFiles()
	for _, id := range sortedKeys(in.objects) {
		loc, look := in.objects[id], in.defs.Objects[id].Look
		if look.Sheet != "" {
			in.checkClips(loc.at("sheet"), loc.at("clips"), look.Sheet, look.Clips, sides...)
		}
		if look.Icon != "" {
			in.checkPicture(loc.at("icon"), "icon", iconsSheet, look.Icon)
		}
	}
}

// checkOutfits loads the outfits that are used, and the rest of the folder's own.
func (in *inspector) checkOutfits(own fs.FS) {
	for _, p := range in.views {
		library, err := outfit.Open(in.fsys, p)
		if !in.problems.add(err) {
			continue
		}
		names := append(library.Characters(), sortedKeys(in.outfits)...)
		slices.Sort(names)
		for _, outfit := range slices.Compact(names) {
			_, used := in.outfits[outfit]
			if _, borrowed := asset.Find(own, outfitsFolder, outfit+".toml"); used || borrowed == nil {
				in.checkOutfit(library, p, outfit)
			}
		}
		if p == in.views[0] {
			in.checkGear(library)
		}
	}
}

// checkOutfit also has the pixels of a plain sheet read, and those of a portrait that is a file.
func (in *inspector) checkOutfit(library *outfit.Library, p view.Projection, name string) {
	c, err := library.Load(name)
	if !in.problems.add(err) {
		return
	}
	look := c.Outfit()
	if look.Portrait != "" {
		in.checkFile(outfit.PortraitsFolder + look.Portrait)
	}
	if look.Sheet != "" {
		sheet := viewFolder(p) + strings.TrimSpace(look.Sheet)
		in.problems.add(c.Doll.Prepare(paperdoll.AllActions))
		in.warnings = append(in.warnings, asset.WarnUncut(in.fsys, sheet), in.unplayedClips(sheet))
	}
}

// unplayedClips returns a warning if a character's sheet has clips that no action plays. It leaves a sheet's faults to those who read it.
func (in *inspector) unplayedClips(sheet string) error {
	const mostListed = 8
	layout, err := asset.ReadLayout(in.fsys, sheet)
	if err != nil {
		return nil
	}
	var unplayed []string
	for _, clip := range layout.Clips {
		name := asset.Fold(clip.Name)
		_, played := in.defs.ActionNamed(name)
		standsIn := name == "idle" && layout.Clip("stand") == nil || name == "run" && layout.Clip("walk") == nil
		if !played && !standsIn && len(layout.Clips) > 1 && len(unplayed) < mostListed {
			unplayed = append(unplayed, clip.Name)
		}
	}
	if unplayed == nil {
		return nil
	}
	return layout.Errorf(unplayed[0], "no action plays %s; name a clip for one of %s, or define an action of its name in %s/",
		strings.Join(append([]string{"it"}, unplayed[1:]...), " or "), strings.Join(world.ActionNames[:], ", "), actionsFolder)
}

func (in *inspector) checkGear(library *outfit.Library) {
	for _, item := range library.Items() {
		_, err := library.Icon(item)
		in.problems.add(err)
	}
	for _, id := range sortedKeys(in.objects) {
		loc, look := in.objects[id], in.defs.Objects[id].Look
		if look.Wears != "" && library.Item(look.Wears) == nil {
			loc.at("wears").failf("unknown item %q: items.toml does not define it", look.Wears)
		}
		if _, known := library.Color(look.Dye); !known && !slices.Contains([]string{"", outfit.SkinDye, outfit.HairDye}, look.Dye) {
			loc.at("dye").failf("unknown dye %q: want #rrggbb, or a colour of items.toml", look.Dye)
		}
	}
}

// checkPixels decodes each sheet that has been named, and builds each level's scenery.
func (in *inspector) checkPixels(visit SceneFunc) {
	var reported []string // what marks a fault that has been reported
	for _, name := range sortedKeys(in.sheets) {
		if layout := in.sheets[name]; layout != nil {
			if _, err := layout.Load(); in.problems.add(err) {
				continue
			}
		}
		reported = append(reported, name+".")
	}
	if len(in.absent) > 0 {
		reported = append(reported, "no clip named")
	}
	for _, p := range in.levels {
		for _, projection := range in.views {
			if p == nil || !p.Has(projection) {
				continue
			}
			s, err := p.Scene(projection, new(picture.Cache))
			if err == nil {
				visit(p.Map.ID, projection, s)
			}
			for _, fault := range Problems(errors.Unwrap(err)) { // without the level's name, so that each is told once
				text := asset.Fold(fault.Error())
				if !slices.ContainsFunc(reported, func(mark string) bool { return strings.Contains(text, mark) }) {
					in.problems.add(fault)
				}
			}
		}
	}
}
