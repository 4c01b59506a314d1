package studio_test

import (
	"fmt"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
	"github.com/sapper-engine/sapper/engine/asset"
)

func keg() func(studio.Camera) []asset.Clip {
	staves := studio.Lathe(0.24, 0, 0.3, 0.25, 0.3, 0.45, 0.24, 0.7)
	cloud := studio.Sample(studio.Fine,
		staves.Of(studio.Wood(studio.Oak, studio.Z)),
		studio.Torus(studio.V(0, 0, 0.15), 0.27, 0.02).Of(studio.Metal(studio.Iron)),
		studio.Torus(studio.V(0, 0, 0.55), 0.27, 0.02).Of(studio.Metal(studio.Iron)),
	).Occlude()
	return func(camera studio.Camera) []asset.Clip { return studio.Static("keg", camera, cloud) }
}

func ExampleBothViews() {
	for _, output := range studio.BothViews("furniture/keg", keg).Outputs() {
		fmt.Println(output.Path, output.Sheet.Clips[0].Name, output.Sheet.Clips[1].Name)
	}
	// Output:
	// iso/furniture/keg keg keg.shadow
	// top/furniture/keg keg keg.shadow
}
