package paperdoll

// Pose is Template.Pose for a doll on the map. Art with fewer than eight directions keeps the one that it
// last showed for as long as no other is nearer, so a walk along a diagonal does not flicker between two.
func (d *Doll) Pose(action Action, facing uint8, millis int) Pose {
	pose := d.Template.Pose(action, facing, millis)
	if len(d.Template.Timings) == 0 || d.Template.Timings[pose.Action].Drawn == 0 {
		return pose
	}
	drawn, least := d.Template.Timings[pose.Action].Drawn, uint8(Facings)
	for f := range uint8(Facings) {
		if drawn>>f&1 != 0 {
			least = min(least, eighthsApart(f, pose.Facing))
		}
	}
	switch {
	case least == 0:
		d.faced, d.hasFaced = pose.Facing, true
	case d.hasFaced && drawn>>d.faced&1 != 0 && eighthsApart(d.faced, pose.Facing) == least:
		pose.Facing = d.faced
	default:
		d.hasFaced = false // the sheet's own choice shows
	}
	return pose
}

func eighthsApart(a, b uint8) uint8 { return min((a-b)%Facings, (b-a)%Facings) }
