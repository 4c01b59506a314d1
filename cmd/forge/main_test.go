package main

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

func forge(args ...string) (string, error) {
	rock := func(name string) pipeline.Job {
		return pipeline.BothViews(name, 0, func(sheets *pipeline.Sheets) {
			cloud := render3d.Sample(render3d.Coarse, render3d.Sphere(render3d.Vec{}, 0.2).Roughen(0.03, 6).Of(render3d.Stone(render3d.Granite))).Occlude()
			sheets.Add(func(camera render3d.Camera) []asset.Clip {
				return []asset.Clip{pipeline.Still("rock", render3d.Render(camera, cloud)), pipeline.Still("rock.shadow", render3d.GroundShadow(camera, cloud))}
			})
		})
	}
	var out bytes.Buffer
	cmd := command([]pipeline.Job{rock("nature/rock"), rock("nature/stone"), rock("walls/rubble")})
	cmd.SetArgs(args)
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	err := cmd.Execute()
	return out.String(), err
}

func TestOutputIsTheSameOnAnyNumberOfThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var runs [2][]byte
	for i, threads := range []int{1, 3} {
		runtime.GOMAXPROCS(threads)
		dir := t.TempDir()
		if _, err := forge("--out", dir, "--preview", filepath.Join(dir, "preview.png")); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"preview.png", "iso/nature/rock.png", "top/walls/rubble.png", "top/walls/rubble.toml"} {
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				t.Fatal(err)
			}
			runs[i] = append(runs[i], data...)
		}
	}
	if !bytes.Equal(runs[0], runs[1]) {
		t.Error("the files differ")
	}
}

func TestPatternsChooseJobs(t *testing.T) {
	for pattern, want := range map[string]string{"nature": "nature/rock\nnature/stone\n", "*/r*": "nature/rock\nwalls/rubble\n"} {
		if got, err := forge("--list", pattern); err != nil || got != want {
			t.Errorf("%s: %q, %v", pattern, got, err)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for want, args := range map[string][]string{
		"no job matches": {"dragon"},
		"--zoom 0":       {"--zoom", "0"},
		"--out":          {"--out", filepath.Join(t.TempDir(), "missing")},
	} {
		if _, err := forge(args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", args, err)
		}
	}
}
