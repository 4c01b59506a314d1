package asset

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
)

func (r *sheetReader) readClips() error {
	entries := r.file.Clips
	if len(entries) == 0 && len(r.file.Rows)+len(r.file.Columns) > 0 {
		entries = []clipEntry{{Name: "walk", origin: "cell"}}
	} else if len(entries) == 0 && r.grid != nil {
		entries = []clipEntry{{Name: "stand", Count: new(r.grid.cells())}}
	}
	if len(entries) == 0 || len(entries) > maxClips {
		return r.doc.Errorf("clip", "the sheet has %d [[clip]] tables; it must have from 1 to %d", len(entries), maxClips)
	}
	names := map[string]bool{}
	for i, entry := range entries {
		key, err := "name", errors.New("an earlier clip has the same name")
		if !names[Fold(entry.Name)] {
			key, err = r.readClip(entry)
		}
		if err != nil {
			return r.doc.Errorf(r.keyOf(i, entry, key), "clip %q: %w", entry.Name, err)
		}
		names[Fold(entry.Name)] = true
	}
	return nil
}

// time gives a clip of some frames the usual time, if it has none.
func (entry clipEntry) time(clip *Clip, cuts []cut) {
	if frames := len(cuts) / max(clip.Facings, 1); entry.Millis == nil && frames > 1 {
		clip.Millis = min(frames*frameMillis, MaxMillis)
	}
}

// keyOf returns where in the file a key of a clip was given, which may be outside its table.
func (r *sheetReader) keyOf(index int, entry clipEntry, key string) string {
	own := fmt.Sprintf("clip.%d.%s", index, key)
	for _, shared := range []string{key, key + "s"} {
		if (shared == "rows" || shared == "columns") && !r.doc.Has(own) && entry.Rows == nil && entry.Columns == nil && r.doc.Has(shared) {
			return shared
		}
	}
	return cmp.Or(entry.origin, own)
}

// readClip returns, with any error, the key of the clip that is at fault.
func (r *sheetReader) readClip(entry clipEntry) (key string, err error) {
	clip := Clip{Name: strings.TrimSpace(entry.Name), Facings: *cmp.Or(entry.Facings, new(1)), Millis: *cmp.Or(entry.Millis, new(0))}
	if name := Fold(entry.Playback); name != "" {
		clip.Playback = Playback(slices.Index(playbackNames, name))
	}
	var cuts []cut
	switch {
	case entry.Files != nil:
		key = "files"
		cuts, err = r.looseCuts(entry.Files, &clip)
		entry.time(&clip, cuts)
	case entry.Frames != nil && (cmp.Or(entry.First, entry.Count, entry.Row, entry.Column) != nil || entry.Cells != nil || entry.Directions != nil):
		return "frames", errors.New("give either frames, or first and count")
	case entry.Frames != nil:
		cuts, key, err = r.packedCuts(entry.Frames)
	case r.grid == nil:
		return "frames", errors.New("it has no frames, and the sheet has no cell size")
	default:
		if key, err = clip.check(clip.Facings); err == nil {
			cuts, key, err = r.gridCuts(entry, &clip)
		}
	}
	if err != nil {
		return key, err
	}
	if key, err = clip.check(len(cuts)); err != nil {
		return key, err
	}
	if err := r.count(cuts); err != nil {
		return "frames", err
	}
	clip.Frames = make([]SheetFrame, len(cuts))
	for _, i := range entry.Behind {
		if i < 0 || i >= len(cuts) {
			return "behind", fmt.Errorf("behind lists frame %d, but the frames are 0 to %d", i, len(cuts)-1)
		}
		clip.Frames[i].Behind = true
	}
	r.Clips, r.cuts = append(r.Clips, clip), append(r.cuts, cuts)
	return "", nil
}

func (r *sheetReader) count(cuts []cut) error {
	r.frames += len(cuts)
	for _, c := range cuts {
		size := r.bounds(c).Size()
		if r.scale > 1 && max(size.X, size.Y) > maxFrameSide {
			return fmt.Errorf("magnified %d times, a frame is %dx%d pixels, which is over the limit of %d a side", r.scale, size.X, size.Y, maxFrameSide)
		}
		for layer := &c; layer != nil && r.pixels <= maxFrameMegapixels<<20; layer = layer.over {
			r.pixels += max(int64(size.X)*int64(size.Y), 1)
		}
	}
	if r.frames > maxSheetFrames || r.pixels > maxFrameMegapixels<<20 {
		return errTooManyFrames
	}
	return nil
}

var errTooManyFrames = fmt.Errorf("the sheet is over the limit of %d frames or %d megapixels in all", maxSheetFrames, maxFrameMegapixels)

func (r *sheetReader) packedCuts(frames [][]int) (cuts []cut, key string, err error) {
	if len(frames) > maxSheetFrames {
		return nil, "frames", errTooManyFrames
	}
	cuts = make([]cut, len(frames))
	for i, numbers := range frames {
		if cuts[i], err = packedCut(numbers, r.size); err != nil {
			return nil, fmt.Sprintf("frames.%d", i), fmt.Errorf("frame %d: %w", i, err)
		}
	}
	return cuts, "", nil
}

func packedCut(numbers []int, size image.Point) (cut, error) {
	if len(numbers) == 0 {
		return cut{}, nil
	}
	if len(numbers) != 6 {
		return cut{}, fmt.Errorf("it has %d numbers; write [x, y, width, height, left, top], or [] for a blank", len(numbers))
	}
	x, y, w, h, left, top := numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]
	switch {
	case !within(1, maxFrameSide, w, h):
		return cut{}, fmt.Errorf("its size is %dx%d; each side must be from 1 to %d", w, h, maxFrameSide)
	case !within(0, size.X-w, x) || !within(0, size.Y-h, y):
		return cut{}, fmt.Errorf("%dx%d at %d,%d is outside the %dx%d picture", w, h, x, y, size.X, size.Y)
	case !within(-maxFrameSide, maxFrameSide, left, top):
		return cut{}, fmt.Errorf("it starts over %d pixels from the anchor", maxFrameSide)
	}
	return cut{source: image.Rect(x, y, x+w, y+h), offset: image.Pt(left, top)}, nil
}
