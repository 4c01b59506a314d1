// Forge pre-renders the game's art from 3D models. See docs/forge.md.
package main

import (
	"slices"

	"github.com/sapper-engine/sapper/cmd/forge/internal/beast"
	"github.com/sapper-engine/sapper/cmd/forge/internal/figure"
	"github.com/sapper-engine/sapper/cmd/forge/internal/land"
	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
	"github.com/sapper-engine/sapper/cmd/forge/internal/town"
)

func main() {
	studio.Main(slices.Concat(figure.Jobs(), land.Jobs(), town.Jobs(), beast.Jobs()))
}
