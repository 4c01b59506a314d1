package arm64

import "slices"

// unit is a part of a Cortex-A53, which starts two instructions a cycle.
type unit int

const (
	integer unit = iota // the only one that can take both
	multiplier
	loadStore
	neon
	unitCount
)

// Latencies in cycles. That of NEON errs on the long side, which costs only registers.
const (
	integerLatency  = 2
	multiplyLatency = 4
	loadLatency     = 4
	neonLatency     = 6
)

// node is an instruction being scheduled.
type node struct {
	*instruction
	after   []edge
	waiting int // for this many others
	ready   int // the first cycle in which its inputs are
	height  int // cycles from its start to the end of the block
}

type edge struct {
	to     *node
	cycles int
}

// dependencies links each instruction to the later ones that must stay later.
func dependencies(code []*instruction) []*node {
	var nodes []*node
	for _, i := range code {
		nodes = append(nodes, &node{instruction: i})
	}
	for at, n := range slices.Backward(nodes) {
		for _, later := range nodes[at+1:] {
			cycles := 0
			switch {
			case slices.Contains(later.in, n.out):
				cycles = n.latency
			case later.out == n.out, slices.Contains(n.in, later.out), later.tied && slices.Contains(n.in, later.in[0]):
			default:
				continue
			}
			n.after = append(n.after, edge{later, cycles})
			n.height = max(n.height, cycles+later.height)
			later.waiting++
		}
	}
	return nodes
}

// pressure counts the registers that a block's own values hold.
type pressure struct {
	live  [bankCount]int
	reads map[*value]int // that are still to come, of each value made so far
}

// grows reports whether i takes a register without giving one back.
func (p *pressure) grows(i *instruction) bool {
	return i.out.bank != state && !slices.ContainsFunc(i.in, func(v *value) bool { return v.bank == i.out.bank && p.reads[v] == 1 })
}

func (p *pressure) add(n *node) {
	for _, v := range n.in {
		if p.reads[v] > 0 {
			if p.reads[v]--; p.reads[v] == 0 {
				p.live[v.bank]--
			}
		}
	}
	for _, e := range n.after {
		for _, v := range e.to.in {
			if v == n.out {
				p.reads[v]++
			}
		}
	}
	if p.reads[n.out] > 0 {
		p.live[n.out.bank]++
	}
}

// schedule returns a block in a new order. It takes the instruction that can start soonest, and
// then the one with most behind it. While a bank is at its limit, only the first may take more of it.
func schedule(code []*instruction, limits [bankCount]int) (ordered []*instruction) {
	var free [unitCount]int // the first cycle in which each is
	cycle, started, held := 0, 0, pressure{reads: map[*value]int{}}
	start := func(n *node) int { return max(n.ready, free[n.unit], cycle+started/2) }
	for left := dependencies(code); len(left) > 0; {
		best := left[0]
		for _, n := range left {
			if n.waiting > 0 || held.live[n.out.bank] >= limits[n.out.bank] && held.grows(n.instruction) {
				continue
			}
			if start(n) < start(best) || start(n) == start(best) && n.height > best.height {
				best = n
			}
		}
		held.add(best)
		if at := start(best); at > cycle {
			cycle, started = at, 0
		}
		if started++; best.unit != integer {
			free[best.unit] = cycle + 1
		}
		for _, e := range best.after {
			e.to.waiting--
			e.to.ready = max(e.to.ready, cycle+e.cycles)
		}
		ordered = append(ordered, best.instruction)
		left = slices.DeleteFunc(left, func(n *node) bool { return n == best })
	}
	return ordered
}
