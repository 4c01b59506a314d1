package path

// frontier is a binary heap of the cells waiting to be expanded. Each cell is
// in it at most once, which bounds its size; container/heap would allocate for
// every push.
type frontier struct {
	nodes []node  // by cell index
	heap  []int32 // cell indices
}

// add puts a cell last. Call raise once its estimate is set.
func (q *frontier) add(cell int32) {
	q.nodes[cell].slot = int32(len(q.heap))
	q.heap = append(q.heap, cell)
}

// raise restores the order after a cell's estimate has fallen.
func (q *frontier) raise(cell int32) {
	for i := int(q.nodes[cell].slot); i > 0 && q.before(i, (i-1)/2); i = (i - 1) / 2 {
		q.swap(i, (i-1)/2)
	}
}

// pop removes the most promising cell.
func (q *frontier) pop() int32 {
	cell, last := q.heap[0], len(q.heap)-1
	q.swap(0, last)
	q.heap = q.heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && q.before(child+1, child) {
			child++
		}
		if !q.before(child, i) {
			break
		}
		q.swap(i, child)
	}
	return cell
}

// before breaks ties toward the cell further along, so that open ground costs
// one expansion a step.
func (q *frontier) before(i, j int) bool {
	a, b := &q.nodes[q.heap[i]], &q.nodes[q.heap[j]]
	if a.estimate != b.estimate {
		return a.estimate < b.estimate
	}
	return a.cost > b.cost
}

func (q *frontier) swap(i, j int) {
	q.heap[i], q.heap[j] = q.heap[j], q.heap[i]
	q.nodes[q.heap[i]].slot, q.nodes[q.heap[j]].slot = int32(i), int32(j)
}
