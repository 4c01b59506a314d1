"""Magpie's Luck: the thief in the gaol pays for her freedom, whether it is bought or stolen."""

load("combat.star", "gain")
load("lib.star", "coins", "learn", "spend")

TITLE = "Magpie's Luck"
BAIL = 20

def beg(self, who):
    if vars.get("magpie") == "free":
        return "Free as my namesake. Did you find my little [nest]?"
    if not named("cell_door").d2:
        set_free()
        return "An open door! I always knew I had a friend somewhere. Now listen: my [nest]."
    return "Visitors! And me with nothing in. I don't suppose you could get me [out]?"

def bargain(self, who):
    if not vars.get("magpie"):
        vars["magpie"] = "asked"
        journal(TITLE, "Magpie is in the cell over a matter of spoons. If I get her out she will show me her trade, and her savings.",
                "Pay Brandt Magpie's bail, or pick the lock of her cell. Idris sells picks.", named("brandt"))
        bring_up_bail()
    return "Twenty coins to the captain for bail, or a pick from Idris while nobody is looking. I pay my debts, when I can't avoid it."

def bring_up_bail():
    if vars.get("magpie") == "asked":
        offer_anew(named("brandt"), "bail")

def bail(self, who):
    if vars.get("magpie") == "free":
        return "She is somebody else's trouble now."
    if ask("Magpie? %s, and she is yours. Count your buttons after." % coins(BAIL), ["Pay", "Not now"], speaker = self) != 0:
        after(1, bring_up_bail)
        return "She keeps."
    if not spend(who, "coin", BAIL):
        after(1, bring_up_bail)
        return "That is not twenty."
    named("cell_door").d2 = 0
    set_free()
    return "The door is unlocked. She left a message for whoever was fool enough: it is in your hand already, isn't it? She is very good."

def set_free():
    vars["magpie"] = "free"
    named("magpie").schedule = "magpie_free"
    learn(hero(), "lockpicking")
    gain(hero(), 25)
    journal(TITLE, "Magpie is out, and I know how to hold a pick. Her savings are buried under the willow, south of the jetty.",
            "Use Search by the willow south of the jetty.", named("magpies_willow"))

def check_nest():
    nest = named("magpies_nest")
    if vars.get("magpie") == "free" and not vars.get("nest_found") and not (nest and nest.hidden):
        vars["nest_found"] = True
        journal(TITLE, "I have found Magpie's savings. There were no spoons.")
