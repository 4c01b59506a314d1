package path

// frontier is a binary heap of the cells waiting to be expanded. Each cell is
// in it at most once, which bounds its size; container/heap would allocate for
// every push. Which of two equal cells comes first shapes the routes, and so must not change.
type frontier struct {
	nodes []node // by cell index
	heap  []candidate
}

// expanded is the slot of a node that has left the frontier.
const expanded = -1

// candidate carries its own rank, so that ordering the heap reads nothing else.
type candidate struct {
	estimate int64 // cost, plus the least that can remain
	cost     int32
	cell     int32
}

// before breaks ties toward the cell further along, so that open ground costs
// one expansion a step.
func (a candidate) before(b candidate) bool {
	return a.estimate < b.estimate || a.estimate == b.estimate && a.cost > b.cost
}

// raise puts a cell whose estimate has fallen in its slot, or above.
func (q *frontier) raise(slot int32, c candidate) {
	for slot > 0 && c.before(q.heap[(slot-1)>>1]) {
		q.put(slot, q.heap[(slot-1)>>1])
		slot = (slot - 1) >> 1
	}
	q.put(slot, c)
}

// pop removes the most promising cell.
func (q *frontier) pop() int32 {
	last := int32(len(q.heap) - 1)
	cell, moved := q.heap[0].cell, q.heap[last]
	slot := int32(0)
	for child := int32(1); child < last; slot, child = child, 2*child+1 {
		if child+1 < last && q.heap[child+1].before(q.heap[child]) {
			child++
		}
		if !q.heap[child].before(moved) {
			break
		}
		q.put(slot, q.heap[child])
	}
	q.put(slot, moved)
	q.heap, q.nodes[cell].slot = q.heap[:last], expanded
	return cell
}

func (q *frontier) put(slot int32, c candidate) { q.heap[slot], q.nodes[c.cell].slot = c, slot }
