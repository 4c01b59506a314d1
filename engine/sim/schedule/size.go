package schedule

import "github.com/sapper-engine/sapper/engine/sim/world"

// taskSize allows for a task's share of a save as well as of memory.
const taskSize = 512

// Size returns how much of world.MaxStored a job takes.
func (j Job) Size() int64 {
	size := j.Failed.Size()
	for i := range j.Tasks {
		size += taskSize + world.TextSize(j.Tasks[i].Name) + j.Tasks[i].Call.Size()
	}
	return size
}

// Stored counts how much of world.MaxStored the jobs take.
func (p *Planner) Stored() (size int64) {
	for i := range p.agents {
		for _, j := range p.agents[i].Jobs {
			size += Job{Tasks: j.Tasks, Failed: j.Failed}.Size()
		}
	}
	return size
}
