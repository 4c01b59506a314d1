"""Bread: flour is poured, wetted, rolled and baked. Meat and fish need only the fire."""

load("crime.star", "claim")
load("lib.star", "the", "transform")

MEASURES = 8  # in a sack; its d1 counts those that are gone

def pour(self, who, at):
    if at.ground in ("water", "lava"):
        tell("That would be a waste of good flour.")
        return
    create("flour", at)
    sound("pour", at)
    who.perform("work", 20)
    self.d1 += 1
    if self.d1 < MEASURES:
        tell("You pour out a heap of flour. It wants water.")
    else:
        claim(self, who)
        self.destroy()
        tell("You shake out the last of the flour.")

def pour_on(self, who, target):
    if target.traits.get("worktop"):
        pour(self, who, target.at)
    else:
        tell("Pour it on a table or on the floor.")

def ask_where(self, who):
    request_target(self, "Pour the flour where?", on = True, at = True)

flour_sack = handlers(use = ask_where, use_at = pour, use_on = pour_on)

def fill(bucket, who):
    sound("splash", who)
    bucket.become("water")
    tell("You fill the bucket.")

def dip(self, who, at):
    if at.ground == "water":
        fill(self, who)
    else:
        tell("There is no water there.")

def dip_in(self, who, target):
    if target.traits.get("water"):
        fill(self, who)
    else:
        tell("The bucket is empty. Fill it at the well or the lake.")

bucket = handlers(use_at = dip, use_on = dip_in)

def draw_water(self, who):
    empty = who.find("bucket")
    if empty:
        fill(empty, who)
    else:
        sound("drink", who)
        tell("The water is cold and tastes of iron. With a bucket you could carry some.")

well = handlers(use = draw_water)

def wet(self, who, target):
    if target.kind != "flour":
        tell("That would only make it wet.")
        return
    sound("splash", target)
    who.perform("work", 20)
    transform(target, "dough")
    self.become("bucket")
    tell("You work the water into the flour. The dough wants rolling.")

water = handlers(use_on = wet)

def roll(self, who, target):
    if target.kind != "dough":
        tell("Only dough takes kindly to that.")
    elif not who.knows("cooking"):
        tell("The dough sticks to everything. Somebody would have to teach you cooking.")
    else:
        who.perform("work", 30)
        sound("pour", target)
        transform(target, "raw_loaf")
        tell("You roll and shape a loaf. It wants an oven.")

rolling_pin = handlers(use_on = roll)

def cook(self, who, target):
    if target.traits.get("heat", 0) < self.traits["needs_heat"]:
        tell("That needs an oven." if self.traits["needs_heat"] > 1 else "That needs a fire.")
        return
    who.queue("cook", [act("work", 2 * MINUTE, target), signal(take_from_fire, self)])
    sound("sizzle", target)

def take_from_fire(who, raw):
    if raw:
        kind = raw.traits["cooks_into"]
        tell("You take %s from the heat, done to a turn." % the(transform(raw, kind)))
        vars["cooked_" + kind] = vars.get("cooked_" + kind, 0) + 1

raw = handlers(use_on = cook)
