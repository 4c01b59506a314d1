"""A recipe. A thing that has use_on but no use asks the player what to use it on."""

def grill(self, who, target):
    if target.kind != "campfire":
        return tell("It needs a fire.")
    sound("sizzle", target)
    who.queue("cook", [act("work", MINUTE, facing = target), signal(done, self)])

def done(who, fish):
    if fish:  # it may have gone in the meantime
        fish.become("grilled_fish")
        tell("The fish is done to a turn.")
        journal("Bram's lute", "", todo = "Take the fish to Bram", goal = named("bram"))

fish = handlers(use_on = grill)
