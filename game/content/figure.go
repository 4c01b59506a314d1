package content

import "github.com/sapper-engine/sapper/engine/paint"

var (
	skin    = paint.Hex(0xD9A67E)
	cloth   = paint.Hex(0xB4B4B4) // grey, to take a dye
	leather = paint.Hex(0x5C3D26)
	timber  = paint.Hex(0x7A5632)
	steel   = paint.Hex(0xB4BCC8)
	brass   = paint.Hex(0xD8B04C)
)

// skeleton holds the joints of one pose. Pairs are left, then right.
type skeleton struct {
	head, chest, waist    point
	hip, knee, foot       [2]point
	shoulder, elbow, hand [2]point
	sway                  int // of hems, to the right
}

// strideWave is a sine over the frames of a walk, in 16ths.
var strideWave = [walkFrames]int{0, 11, 16, 11, 0, -11, -16, -11}

// standing is the pose for a frame of breathing.
func standing(frame int) skeleton { return posed(0, 0, frame*2) }

func walking(frame int) skeleton {
	swing := strideWave[frame]
	return posed(swing, strideWave[(frame+2)%walkFrames], 2-max(swing, -swing)*3/8)
}

// posed swings the left leg forward and lifts it, both in 16ths, and the right the other way.
func posed(swing, lift, rise int) skeleton {
	s := skeleton{head: point{0, 4, 200 + rise}, chest: point{0, 0, 158 + rise}, waist: point{0, 0, 116 + rise}, sway: swing / 4}
	for i, side := range [2]int{-1, 1} {
		ahead, raised := -side*swing, max(-side*lift, 0)
		s.hip[i] = point{side * 10, 0, 106 + rise}
		s.knee[i] = point{side * 11, ahead*3/2 + raised + 3, 58 + raised/2}
		s.foot[i] = point{side * 11, ahead * 5 / 2, 9 + raised}
		s.shoulder[i] = point{side * 24, 0, 168 + rise}
		s.elbow[i] = point{side * 30, -ahead - 3, 136 + rise}
		s.hand[i] = point{side * 31, 10 - ahead*3/2, 110 + rise}
	}
	return s
}

func body(c *clay, s *skeleton) {
	c.ball(s.head, 17, skin)
	c.ball(s.head.plus(point{0, 16, -3}), 4, skin)
	c.limb(s.head, s.chest, 8, 8, skin)
	c.limb(s.chest, s.waist, 17, 14, skin)
	for i, side := range [2]int{-1, 1} {
		c.ball(s.head.plus(point{side * 7, 13, 2}), 4, paint.Hex(0x281C18))
		c.limb(s.shoulder[i], s.elbow[i], 7, 6, skin)
		c.limb(s.elbow[i], s.hand[i], 6, 6, skin)
		c.limb(s.hip[i], s.knee[i], 9, 7, skin)
		c.limb(s.knee[i], s.foot[i], 7, 5, skin)
	}
}

func trousers(c *clay, s *skeleton) {
	for i := range 2 {
		c.limb(s.hip[i], s.knee[i], 13, 10, cloth)
		c.limb(s.knee[i], s.foot[i], 10, 7, cloth)
	}
}

func boots(c *clay, s *skeleton) {
	for i, foot := range s.foot {
		shin := point{foot.x, (foot.y + s.knee[i].y) / 2, (foot.z + s.knee[i].z) / 2}
		c.limb(shin, foot, 11, 9, leather)
		c.limb(foot, foot.plus(point{0, 15, -2}), 9, 7, leather)
	}
}

// torso covers the trunk and the upper arms, and adds a belt.
func torso(c *clay, s *skeleton, colour paint.Color) {
	for i, side := range [2]int{-1, 1} {
		c.limb(s.chest.plus(point{side * 6, 0, 0}), s.waist.plus(point{side * 3, 0, 0}), 19, 16, colour)
		c.limb(s.shoulder[i], s.elbow[i], 11, 9, colour)
	}
	ring(s.waist, 19, func(p point, _ int) { c.ball(p, 5, leather) })
	c.ball(s.waist.plus(point{0, 20, 0}), 6, brass)
}

// skirt hangs folds from the waist down to a height.
func skirt(c *clay, s *skeleton, hem, flare int, colour paint.Color) {
	ring(point{}, flare, func(p point, fold int) {
		top := s.waist.plus(point{p.x * 9 / flare, p.y * 9 / flare, -8})
		c.limb(top, point{p.x + s.sway, p.y, hem}, 10, 9, colour.Lit(256-fold%2*28))
	})
}

// ring visits sixteen points of a level circle.
func ring(centre point, radius int, visit func(p point, n int)) {
	sine := [16]int{0, 98, 181, 237, 256, 237, 181, 98, 0, -98, -181, -237, -256, -237, -181, -98}
	for n := range sine {
		visit(centre.plus(point{sine[n] * radius / 256, sine[(n+4)%16] * radius / 256, 0}), n)
	}
}

func tunic(c *clay, s *skeleton) {
	torso(c, s, cloth)
	skirt(c, s, 86, 17, cloth)
}

func robe(c *clay, s *skeleton) {
	torso(c, s, cloth)
	skirt(c, s, 28, 25, cloth)
	for i := range 2 {
		c.limb(s.elbow[i], s.hand[i].plus(point{0, -4, 12}), 9, 10, cloth)
	}
}

func armour(c *clay, s *skeleton) {
	torso(c, s, steel)
	skirt(c, s, 92, 16, steel.Lit(190))
	for i := range 2 {
		c.ball(s.shoulder[i].plus(point{0, 0, 3}), 14, steel.Lit(300))
		c.limb(s.elbow[i], s.hand[i], 8, 8, leather)
	}
}

func shortHair(c *clay, s *skeleton) { c.ball(s.head.plus(point{0, -4, 5}), 18, cloth) }

func longHair(c *clay, s *skeleton) {
	shortHair(c, s)
	c.limb(s.head.plus(point{0, -9, 0}), s.head.plus(point{s.sway, -24, -36}), 16, 9, cloth)
}

func hat(c *clay, s *skeleton) {
	ring(s.head.plus(point{0, -3, 13}), 21, func(p point, _ int) { c.ball(p, 7, cloth.Lit(220)) })
	c.limb(s.head.plus(point{0, -3, 13}), s.head.plus(point{0, -12, 58}), 17, 3, cloth)
}

func helmet(c *clay, s *skeleton) {
	c.ball(s.head.plus(point{0, -3, 5}), 20, steel.Lit(290))
	c.limb(s.head.plus(point{0, 4, 26}), s.head.plus(point{0, -20, 20}), 5, 7, paint.Hex(0xB83028))
}

func staff(c *clay, s *skeleton) {
	top := s.hand[1].plus(point{4, 20, 104})
	c.limb(s.hand[1].plus(point{2, -6, -88}), top, 3, 4, timber)
	c.ball(top, 8, paint.Hex(0x70D8F0))
}

func sword(c *clay, s *skeleton) {
	guard := s.hand[1].plus(point{0, 9, 6})
	c.limb(guard, guard.plus(point{4, 58, 46}), 5, 2, steel.Lit(330))
	c.limb(guard.plus(point{0, -7, 9}), guard.plus(point{0, 7, -9}), 3, 3, brass)
}

func shield(c *clay, s *skeleton) {
	centre := s.hand[0].plus(point{-12, 2, 14})
	for radius := 6; radius <= 27; radius += 7 {
		colour := cloth
		if radius == 27 {
			colour = steel.Lit(150)
		}
		var last point
		for range 2 { // the second lap closes the circle
			ring(point{}, radius, func(p point, _ int) {
				next := centre.plus(point{p.x / 3, p.x, p.y})
				if last != (point{}) {
					c.limb(last, next, 5, 5, colour)
				}
				last = next
			})
		}
	}
	c.ball(centre.plus(point{-3, 1, 0}), 8, steel.Lit(300))
}
