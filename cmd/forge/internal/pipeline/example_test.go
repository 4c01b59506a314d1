package pipeline_test

import (
	"fmt"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

func keg(sheets *pipeline.Sheets) {
	staves := render3d.Lathe(0.24, 0, 0.3, 0.25, 0.3, 0.45, 0.24, 0.7)
	cloud := render3d.Sample(render3d.Fine,
		staves.Of(render3d.Wood(render3d.Oak, render3d.Z)),
		render3d.Torus(render3d.V(0, 0, 0.15), 0.27, 0.02).Of(render3d.Metal(render3d.Iron)),
		render3d.Torus(render3d.V(0, 0, 0.55), 0.27, 0.02).Of(render3d.Metal(render3d.Iron)),
	).Occlude()
	sheets.Add(func(camera render3d.Camera) []asset.Clip {
		return []asset.Clip{pipeline.Still("keg", render3d.Render(camera, cloud)), pipeline.Still("keg.shadow", render3d.GroundShadow(camera, cloud))}
	})
}

func ExampleBothViews() {
	for _, output := range pipeline.BothViews("furniture/keg", 0, keg).Outputs() {
		fmt.Println(output.Path, output.Sheet.Clips[0].Name, output.Sheet.Clips[1].Name)
	}
	// Output:
	// iso/furniture/keg keg keg.shadow
	// top/furniture/keg keg keg.shadow
}
