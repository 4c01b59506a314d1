package asset

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// WriteSheet writes a packed sheet as PATH.png and PATH.toml, making their
// folder if need be. It trims the frames and stores equal ones once. The PNG is
// paletted if it has at most 256 colours. Equal sheets give equal files.
func WriteSheet(pathWithoutExtension string, s Sheet) error {
	text, picture, err := encodeSheet(s, png.BestCompression)
	if err != nil {
		return fmt.Errorf("%s: %w", pathWithoutExtension, err)
	}
	if err := os.MkdirAll(filepath.Dir(pathWithoutExtension), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(pathWithoutExtension+".png", picture, 0o644); err != nil {
		return err
	}
	return os.WriteFile(pathWithoutExtension+".toml", text, 0o644)
}

// EncodePNG returns the picture that WriteSheet writes, less well compressed. Of a
// sheet that WriteSheet wrote, it gives the picture that the TOML file describes.
func EncodePNG(s Sheet) ([]byte, error) {
	_, picture, err := encodeSheet(s, png.BestSpeed)
	return picture, err
}

// EncodeTOML returns the TOML file that WriteSheet writes.
func EncodeTOML(s Sheet) ([]byte, error) {
	_, cuts, err := pack(s)
	return sheetText(s, cuts), err
}

func encodeSheet(s Sheet, level png.CompressionLevel) (text, encoded []byte, err error) {
	if err := checkWritable(s); err != nil {
		return nil, nil, err
	}
	picture, cuts, err := pack(s)
	if err != nil {
		return nil, nil, err
	}
	var file bytes.Buffer
	err = (&png.Encoder{CompressionLevel: level}).Encode(&file, palettedIfPossible(picture))
	return sheetText(s, cuts), file.Bytes(), err
}

func sheetText(s Sheet, cuts [][]cut) []byte {
	text := s.Undyed.appendKey([]byte("version = 1\n"))
	for i := range cuts {
		text = appendClip(text, s.Clips[i], cuts[i])
	}
	return text
}

func checkWritable(s Sheet) error {
	if len(s.Clips) == 0 || len(s.Clips) > maxClips {
		return fmt.Errorf("the sheet has %d clips; it must have from 1 to %d", len(s.Clips), maxClips)
	}
	names, frames := map[string]bool{}, 0
	for _, clip := range s.Clips {
		_, err := clip.check(len(clip.Frames))
		switch frames += len(clip.Frames); {
		case frames > maxSheetFrames:
			err = errTooManyFrames
		case names[Fold(clip.Name)]:
			err = errors.New("an earlier clip has the same name")
		case strings.ContainsFunc(clip.Name, unicode.IsControl):
			err = errors.New("its name has a control character")
		}
		if err != nil {
			return fmt.Errorf("clip %q: %w", clip.Name, err)
		}
		names[Fold(clip.Name)] = true
	}
	return nil
}

// appendClip writes a line for each frame, with its facings side by side.
func appendClip(text []byte, clip Clip, cuts []cut) []byte {
	text = fmt.Appendf(text, "\n[[clip]]\nname = %q\n", clip.Name)
	if clip.Facings != 1 {
		text = fmt.Appendf(text, "facings = %d\n", clip.Facings)
	}
	if clip.Millis != 0 {
		text = fmt.Appendf(text, "millis = %d\n", clip.Millis)
	}
	if clip.Playback != Loop {
		text = fmt.Appendf(text, "playback = %q\n", clip.Playback)
	}
	var behind []string
	text = append(text, "frames = ["...)
	for i, c := range cuts {
		if i%clip.Facings == 0 {
			text = append(text, '\n')
		}
		if r := c.source; r.Empty() {
			text = append(text, "[],"...)
		} else {
			text = fmt.Appendf(text, "[%d,%d,%d,%d,%d,%d],", r.Min.X, r.Min.Y, r.Dx(), r.Dy(), c.offset.X, c.offset.Y)
		}
		if clip.Frames[i].Behind {
			behind = append(behind, fmt.Sprint(i))
		}
	}
	text = append(text, "\n]\n"...)
	if behind != nil {
		text = fmt.Appendf(text, "behind = [%s]\n", strings.Join(behind, ","))
	}
	return text
}
