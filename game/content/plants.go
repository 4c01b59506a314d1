package content

import (
	"image"

	"github.com/sapper-engine/sapper/engine/paint"
)

var bark = paint.Hex(0x5E4630)

// dice gives repeatable random numbers.
type dice struct{ seed, rolls int }

// spread returns a number from -n to n.
func (d *dice) spread(n int) int {
	d.rolls++
	return (paint.Hash(d.rolls, d.seed, 30) - 128) * n / 128
}

// onSphere returns a point about 256 from the origin.
func (d *dice) onSphere() point {
	for {
		p := point{d.spread(256), d.spread(256), d.spread(256)}
		if length := paint.Sqrt(p.x*p.x + p.y*p.y + p.z*p.z); length > 64 && length <= 256 {
			return point{p.x * 256 / length, p.y * 256 / length, p.z * 256 / length}
		}
	}
}

// foliage covers a ball with leaves, which are warmer on the side of the sun.
func foliage(c *clay, d *dice, centre point, radius int, colour paint.Color) {
	c.ball(centre, radius-6, colour.Lit(120))
	for range radius * radius / 12 {
		n, reach := d.onSphere(), radius+d.spread(10)
		sun := (n.x + 2*n.z) / 3 // a prop faces the viewer, so its right is on the left
		leaf := colour.Mix(paint.Hex(0xB8C858), sun/2).Lit(235 + sun/2 + d.spread(24))
		c.ball(centre.plus(point{n.x * reach / 256, n.y * reach / 256, n.z * reach / 300}), 8+d.spread(2), leaf)
	}
}

func trunk(c *clay, d *dice, top point, radius int) {
	for range 7 {
		n := d.onSphere()
		foot, ridge := point{n.x * radius / 130, n.y * radius / 130, 0}, point{n.x * radius / 400, n.y * radius / 400, 36}
		colour := bark.Lit(256 + d.spread(50))
		c.limb(foot, ridge, radius/3, radius*2/3, colour)
		c.limb(ridge, top, radius*2/3, radius/2, colour)
	}
}

func oak(c *clay, seed int, colour paint.Color) prop {
	c.reset(towardViewer)
	d := &dice{seed: seed}
	fork := point{d.spread(14), 0, 210}
	trunk(c, d, fork, 24)
	foliage(c, d, point{0, 0, 440}, 84, colour)
	ring(point{0, 0, 350}, 100, func(p point, n int) {
		if n%2 == 0 {
			bough := p.plus(point{d.spread(26), d.spread(26), d.spread(56)})
			c.limb(fork, bough, 12, 6, bark)
			foliage(c, d, bough, 62+d.spread(12), colour)
		}
	})
	return prop{newSprite(c.picture(nil)), newSprite(shadow(image.Pt(14, 4), image.Pt(52, 26)))}
}

func pine(c *clay, seed int) prop {
	c.reset(towardViewer)
	d := &dice{seed: seed}
	height := 600 + d.spread(70)
	trunk(c, d, point{0, 0, height - 160}, 17)
	for z := 170; z <= height; z += 20 {
		for range 12 + (height-z)/7 {
			n, reach := d.onSphere(), (height-z)/4+22+(z/20%3)*9
			tip := point{n.x * reach / 256, n.y * reach / 256, z - 30 - reach/4}
			c.limb(point{0, 0, z + 14}, tip, 7, 5, paint.Hex(0x34603A).Lit(240+n.x/3+z/10+d.spread(40)))
		}
	}
	return prop{newSprite(c.picture(nil)), newSprite(shadow(image.Pt(12, 4), image.Pt(38, 19)))}
}

func bush(c *clay, seed int, blossom paint.Color) prop {
	c.reset(towardViewer)
	d := &dice{seed: seed}
	for range 4 {
		centre := point{d.spread(36), d.spread(36), 34 + d.spread(12)}
		foliage(c, d, centre, 38, paint.Hex(0x44702E))
		for range 12 {
			n := d.onSphere()
			c.ball(centre.plus(point{n.x / 5, n.y / 5, n.z / 6}), 5, blossom)
		}
	}
	return prop{newSprite(c.picture(nil)), newSprite(shadow(image.Pt(5, 2), image.Pt(26, 13)))}
}

func boulder(c *clay, seed int) prop {
	c.reset(towardViewer)
	d := &dice{seed: seed}
	for range 3 {
		centre, radius := point{d.spread(40), d.spread(30), 16}, 34+d.spread(12)
		for range 60 {
			n := d.onSphere()
			colour := paint.Hex(0x8A8880).Mix(paint.Hex(0x62743C), n.z-130).Lit(240 + n.x/5 + d.spread(16))
			c.ball(centre.plus(point{n.x * radius / 400, n.y * radius / 400, max(n.z, 0) * radius / 300}), radius/2, colour)
		}
	}
	return prop{newSprite(c.picture(nil)), newSprite(shadow(image.Pt(4, 1), image.Pt(24, 12)))}
}

func flowers(c *clay, seed int, petals paint.Color) sprite {
	c.reset(towardViewer)
	d := &dice{seed: seed}
	for range 9 {
		foot := point{d.spread(60), d.spread(60), 0}
		head := foot.plus(point{d.spread(6), 0, 20 + d.spread(6)})
		c.limb(foot, head, 3, 2, paint.Hex(0x588434))
		c.ball(head, 5, petals.Lit(300))
	}
	return newSprite(c.picture(nil))
}
