package bench

import (
	"fmt"
	"image"
	"io/fs"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/flare"
)

// region is a frame that is still in its sheet.
type region struct {
	sheet string
	rect  image.Rectangle
}

func flareSets(root fs.FS) ([]Set, error) {
	mods, err := flare.OpenMods(root)
	if err != nil {
		return nil, err
	}
	var sets []Set
	for _, source := range []struct {
		name   string
		frames int
		list   func(*flare.Mods) ([]region, error)
	}{{"layers", 1000, layerRegions}, {"enemies", 600, enemyRegions}, {"tiles", 400, tileRegions}} {
		regions, err := source.list(mods)
		if err != nil {
			return nil, err
		}
		set, err := readRegions(mods, source.name, sample(distinct(regions), source.frames))
		if err != nil {
			return nil, err
		}
		sets = append(sets, set)
	}
	return sets, nil
}

func readRegions(mods *flare.Mods, name string, regions []region) (Set, error) {
	set := Set{Name: name}
	var sheet *image.NRGBA
	for i, r := range regions {
		var err error
		if i == 0 || r.sheet != regions[i-1].sheet {
			if sheet, err = mods.Image(r.sheet); err != nil {
				return Set{}, err
			}
		}
		if err := set.add(sheet.SubImage(r.rect).(*image.NRGBA)); err != nil {
			return Set{}, fmt.Errorf("%s: %w", r.sheet, err)
		}
	}
	if len(set.frames) == 0 {
		return Set{}, fmt.Errorf("the mods have no art for the set %s", name)
	}
	return set, nil
}

func layerRegions(mods *flare.Mods) ([]region, error) {
	parts, err := mods.AvatarParts("male")
	if err != nil {
		return nil, err
	}
	var files []string
	for _, slot := range slices.Sorted(maps.Keys(parts)) {
		for _, gfx := range parts[slot] {
			files = append(files, flare.AvatarFile("male", gfx))
		}
	}
	return animationRegions(mods, files)
}

func enemyRegions(mods *flare.Mods) ([]region, error) {
	enemies, err := mods.Enemies()
	if err != nil {
		return nil, err
	}
	var files []string
	for _, enemy := range enemies {
		files = append(files, enemy.Animations)
	}
	return animationRegions(mods, files)
}

func animationRegions(mods *flare.Mods, files []string) (regions []region, err error) {
	for _, file := range distinct(files) {
		set, err := mods.Animations(file)
		if err != nil {
			return nil, err
		}
		for _, animation := range set.Animations {
			for _, directions := range animation.Frames {
				for _, frame := range directions {
					if !frame.Rect.Empty() {
						regions = append(regions, region{frame.Image, frame.Rect})
					}
				}
			}
		}
	}
	return regions, nil
}

func tileRegions(mods *flare.Mods) (regions []region, err error) {
	names, err := mods.Maps()
	if err != nil {
		return nil, err
	}
	var files []string
	for _, name := range names {
		m, err := mods.Map(name)
		if err != nil {
			return nil, err
		}
		files = append(files, m.Tileset)
	}
	for _, file := range distinct(files) {
		tileset, err := mods.Tileset(file)
		if err != nil {
			return nil, err
		}
		for _, id := range slices.Sorted(maps.Keys(tileset)) {
			regions = append(regions, region{tileset[id].Image, tileset[id].Rect})
		}
	}
	return regions, nil
}
