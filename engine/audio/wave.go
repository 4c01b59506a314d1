package audio

import "math"

type wave uint8

const (
	sine wave = iota
	triangle
	saw
	square
	noise
	pluck
	bell
)

var waves = map[string]wave{
	"sine": sine, "triangle": triangle, "saw": saw, "square": square, "noise": noise, "pluck": pluck, "bell": bell,
}

// samples is one block of one channel.
type samples = [block]float32

// phase is a fraction of a cycle, which wraps by itself.
type phase uint32

const (
	cycle    = 1 << 32
	sineBits = 9
	topHz    = 0.46 * Rate // anything higher would alias
)

func stepOf(hz float64) phase { return phase(min(hz, topHz) * (cycle / float64(Rate))) }

var sines = func() (table [1<<sineBits + 1]float32) {
	for i := range table {
		table[i] = float32(math.Sin(2 * math.Pi * float64(i) / (1 << sineBits)))
	}
	return table
}()

func (p phase) sine() float32 {
	i := p >> (32 - sineBits)
	return sines[i] + (sines[i+1]-sines[i])*float32(p<<sineBits)*(1.0/cycle)
}

// addSine adds a wave whose level goes from one value to another.
func (p *phase) addSine(out *samples, step phase, from, to float32) {
	at, slope := *p, (to-from)/block
	for i := range out {
		out[i] += from * at.sine()
		at += step
		from += slope
	}
	*p = at
}

func (p *phase) triangle(out *samples, step phase) {
	at := *p
	for i := range out {
		signed := int32(at)
		out[i] = float32(signed^signed>>31)*(4.0/cycle) - 1
		at += step
	}
	*p = at
}

// addSaw rounds off each jump with a polynomial, against aliasing.
func (p *phase) addSaw(out *samples, step phase, level float32) {
	at := *p
	for i := range out {
		x := float32(at)*(2.0/cycle) - 1
		if at < step {
			t := 1 - float32(at)/float32(step)
			x += t * t
		} else if -at < step {
			t := 1 - float32(-at)/float32(step)
			x -= t * t
		}
		out[i] += level * x
		at += step
	}
	*p = at
}

// random is a xorshift generator, apart from the world's. It must not be zero.
type random uint32

func (r random) next() random {
	r ^= r << 13
	r ^= r >> 17
	return r ^ r<<5
}

// signed returns a number from -1 to 1.
func (r *random) signed() float64 {
	*r = r.next()
	return float64(int32(*r)) * (2.0 / cycle)
}

func (r *random) between(low, high float64) float64 { return low + (high-low)*(r.signed()+1)/2 }

func (r *random) noise(out *samples) {
	state := *r
	for i := range out {
		state = state.next()
		out[i] = float32(int32(state)) * (1.2 / cycle)
	}
	*r = state
}

// pluckedString is a plucked string: a delay that feeds itself through a low-pass filter.
// An all-pass filter adds the fraction of a sample that puts it in tune.
type pluckedString struct {
	line           [512]float32
	length, at     int
	damping, tuner float32
	last, in, out  float32
}

func (g *pluckedString) pluck(hz float64, r *random) {
	hz = min(max(hz, Rate/float64(len(g.line))), Rate/6)
	omega := 2 * math.Pi * hz / Rate
	damping := min(0.5, 0.5*(400/hz)*(400/hz)) // or high notes would die at once
	delay := Rate/hz - math.Atan2(damping*math.Sin(omega), 1-damping+damping*math.Cos(omega))/omega
	length := int(delay - 0.5)
	fraction := delay - float64(length)
	*g = pluckedString{length: length, damping: float32(damping), tuner: float32(math.Sin((1-fraction)*omega/2) / math.Sin((1+fraction)*omega/2))}

	var smooth, sum float32
	for i := range length {
		x := float32(0.35 * r.signed())
		if 7*i < 2*length { // where the finger was
			x += 1.2
		}
		smooth += 0.6 * (x - smooth)
		g.line[i] = smooth
		sum += smooth
	}
	for i := range length {
		g.line[i] -= sum / float32(length)
	}
}

func (g *pluckedString) ring(out *samples) {
	at, last, in, tuned := g.at, g.last, g.in, g.out
	for i := range out {
		x := g.line[at]
		damped := x + g.damping*(last-x)
		tuned = g.tuner*damped + in - g.tuner*tuned
		out[i], g.line[at], last, in = x, tuned, x, damped
		if at++; at == g.length {
			at = 0
		}
	}
	g.at, g.last, g.in, g.out = at, last, in, tuned
}
