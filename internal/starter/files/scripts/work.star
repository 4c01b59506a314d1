"""What people do where their schedules send them. Each is called whenever they have no job."""

def toil(who, place):
    who.queue("toil", [go(place), act("work", 5 * MINUTE, facing = place), wait(MINUTE)])

def stroll(who, place):
    who.queue("stroll", [roam(place, 3), wait(3 * MINUTE)])
