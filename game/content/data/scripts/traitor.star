"""A Light on the Water: somebody signals to the raiders, and can be caught only by keeping his hours."""

load("combat.star", "gain")
load("lib.star", "give")
load("things.star", "read")

TITLE = "A Light on the Water"

def carts(self, who):
    state = vars.get("traitor")
    if not state:
        vars["traitor"] = "asked"
        journal(TITLE, "The raiders know of every cart that leaves. The reeve thinks that somebody tells them, and will pay 50 coins for the name.",
                "Ask Eelis, or Col of the night watch, about the carts.", named("eelis"))
    elif state == "gaoled" and not vars.get("traitor_paid"):
        vars["traitor_paid"] = True
        give(who, "coin", 50)
        journal(TITLE, "The reeve has paid me, and counted it twice.")
        return "Garth! I have bought my wood from him for twenty years. Fifty coins, as I said. It does not feel like a bargain."
    elif state == "gaoled":
        return "They get through now, most of them."
    elif state == "spared":
        return "You found nobody? Yet the robberies have stopped. How very odd."
    return "Three carts robbed in three weeks, and each on a day that only we knew. Somebody here is talking. Find out who, and there is fifty in it. Ask those who are up at odd hours."

def rumour(self, who):
    if vars.get("traitor") in (None, "asked"):
        vars["traitor"] = "rumour"
        journal(TITLE, "A lantern winks from the end of the jetty around midnight, and another answers from the hills.",
                "Be at the end of the jetty between 23:30 and 02:00. A bed or the hourglass passes time.", named("jetty_end"))
    return "Carts I know nothing of. But there's a lantern at the end of the jetty, most midnights. It winks. And something in the hills winks back."

def show_light(who, place):
    """Garth's night work."""
    if not who.worn("shield"):
        create("lantern", who).wear(who)
    who.queue("lantern", [go(place, 0), act("cast", 25), wait(2 * MINUTE), act("cast", 25), wait(4 * MINUTE)])

def caught(self):
    return vars.get("traitor") not in ("gaoled", "spared") and (self.has_job("lantern") or vars.get("found_demand"))

def greet(self, who):
    state = vars.get("traitor")
    if caught(self):
        offer_anew(self, "why")
        return "It's not what it... Yes, it is. It's what it looks like. Will you hear [why]?"
    if state == "spared":
        return "Have you found my boy?" if not vars.get("prisoners_freed") else "He's free? Then I am your man for life."
    return "I have nothing to say to you." if state == "gaoled" else "Stand clear of the swing."

def confess(self, who):
    if not caught(self):
        return "Why what?"
    answer = ask("They have my Dickon, up at the keep. A finger for every cart that gets through, they said. What would you have done?",
                 ["Give him up to the watch", "Keep his secret", "Think it over"], speaker = self)
    if answer not in (0, 1):
        return "I'll not run. Where would I go?"
    vars["traitor"], vars["password"] = ["gaoled", "spared"][answer], True
    give(who, "key").d1 = named("keep_gate").d1
    tell("Garth gives you a key to the gate of Harrow Keep.")
    gain(who, 50)
    if self.worn("shield"):
        self.worn("shield").destroy()
    if answer == 0:
        self.schedule = "garth_held"
        journal(TITLE, "It was Garth, whose son they hold. He will give himself up. I have his key to the keep, and the word for its gate: cinders.",
                "Tell the reeve about the carts.", named("hallam"))
        offer_anew(named("hallam"), "carts")
        return "I'll walk there myself. Take their key. The word at the gate is cinders. Only get him out."
    give(who, "red_potion", 2)
    journal(TITLE, "It was Garth, whose son they hold. I shall say nothing, and he will signal no more. I have his key to the keep, and the word for its gate: cinders.")
    return "Then take their key, and these draughts. The word at the gate is cinders: say it and they'll take you for one of their own. Bring him home."

def read_demand(self, who):
    read(self, who)
    if not vars.get("found_demand") and vars.get("traitor") not in ("gaoled", "spared"):
        vars["found_demand"], vars["traitor"] = True, "found"
        journal(TITLE, "Under Garth's bed I found a demand from the raiders.", "Have it out with Garth.", named("garth"))

demand = handlers(use = read_demand)
