"""Old Greymuzzle: a wolf who raids the farm by night, and can be killed or fed. The global "wolf" ends as one of those."""

load("combat.star", "gain")
load("lib.star", "give", "spend")

TITLE = "Old Greymuzzle"
MEALS = ["roast", "meat", "grilled_fish", "fish", "stew"]

def complain(self, who):
    state = vars.get("wolf")
    if not state:
        vars["wolf"] = "asked"
        journal(TITLE, "An old she-wolf takes Wat's hens by night, and lies up by the cave north of the gaol by day. Wat wants her gone, and does not care how.",
                "Kill Greymuzzle, or find out why she comes.", named("greymuzzle"))
    if state not in ("killed", "fed"):
        return "Greymuzzle. Big as a calf, and a hen a night. She never used to come down. By day she lies up by the cave, north of the gaol. Be rid of her, and you can have my old greaves."
    if not vars.get("wolf_paid"):
        vars["wolf_paid"] = True
        give(who, "greaves")
        tell("Wat gives you a pair of greaves.")
        journal(TITLE, "Wat has counted his hens, and given me his greaves.")
    return "Dead? Well. She was a fine beast, for all that." if state == "killed" else "You FED her? And she went? I have been going about farming all wrong."

def settle(how, text):
    vars["wolf"] = how
    journal(TITLE, text, "Tell Wat about the wolf.", named("wat"))
    offer_anew(named("wat"), "wolf")
    gain(hero(), 30 if how == "fed" else 0)

def check_wolf():
    if vars.get("wolf") in (None, "asked", "seen") and named("greymuzzle").dead:
        settle("killed", "Greymuzzle is dead. She was thinner than she looked.")

def approach(self, who):
    if self.foe or self.distance(who) > 4:
        sound("growl", self)
        tell("The wolf watches you, and shows a little tooth.")
        return True
    meals = [kind for kind in MEALS if who.find(kind)]
    choices = ["Back away", "Attack"] + (["Offer her the " + name_of(meals[0]).lower()] if meals else [])
    answer = ask("Her ribs show, and she is in milk. The raiders have eaten the deer off her hills. " +
                 ("She has smelt what you carry." if meals else "A little meat or fish might turn her."), choices)
    if answer == 1:
        self.send("attack", who)
    elif answer == 2:
        spend(who, meals[0])
        self.schedule = "greymuzzle_fed"
        tell("She takes it as gently as a dog, and trots away to the hills.")
        settle("fed", "She had cubs to feed. I gave her what I had, and she has gone back to the hills.")
    elif vars.get("wolf") in (None, "asked"):
        vars["wolf"] = "seen"
        journal(TITLE, "The wolf is starving, and has cubs.", "Bring Greymuzzle meat or fish, or kill her. Eelis sells fish.", self)
    return True

greymuzzle = handlers(hail = approach)

def prowl(who, place):
    who.queue("prowl", [roam(place, 2), wait(3 * MINUTE)])

def slip_away(who, place):
    who.hidden = True
    who.queue("gone", [wait(DAY)])
