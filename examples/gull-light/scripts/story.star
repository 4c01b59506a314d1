"""The quest: trade shells for a sling, ring the tide out, and fetch the lens from the cave."""

load("scenes.star", "QUEST", "ending", "low_tide", "meet_old_claw", "opening")
load("things.star", "pick_up")

SHELLS = 3

def begin():
    """rules.star calls this when a new game starts."""
    vars["music"] = "shore"
    opening()

def osk_talks(self, who, word):
    """The word is blank for the greeting. The player can click on words in [brackets]."""
    if who.find("lens"):
        say("You have it! Stand back, now.")
        ending()
    elif word in ("", "lens", "light"):
        say("No lens, no light. It is in the [cave] by now, with every spoon I ever lost.")
    elif word == "cave":
        say("On the rock to the east. Ring the tide [bell], and mind the [crabs].")
    elif word == "bell":
        say("The sea is old and does as it is told, if it is asked nicely.")
    elif word in ("crabs", "pim", "sling"):
        say("Pim has a sling. He is on the south beach, and he does nothing for nothing.")
    else:
        small_talk(word, "Osk.", "Forty years I have kept the [light].")

osk = handlers(talk = osk_talks)

def pim_talks(self, who, word):
    sling = self.find("sling")
    if word not in ("", "sling", "shells"):
        small_talk(word, "Pim!", "I am in [shells].")
    elif not sling:
        say("When they put their claws up, run.")
    elif who.total("shell") >= SHELLS and sling.put_in(who):
        who.find("shell").destroy(SHELLS)
        self.perform("cheer", 40)
        say("Pink ones! The sling is yours. When a crab puts its claws up, run.")
        journal(QUEST, "Pim gave me his sling.", todo = "Ring the tide bell", goal = named("bell"))
    else:
        say("My [sling]? Three [shells]. They wash up all round the island.")
        count_shells(who)

pim = handlers(talk = pim_talks)

def small_talk(word, name, job):
    say({"name": name, "job": job, "bye": "Fair winds."}.get(word, "Could not tell you."))

def count_shells(who):
    """Points the journal at the nearest shell, or at Pim once there are enough."""
    if who.total("shell") >= SHELLS:
        journal(QUEST, "", todo = "Take the shells to Pim", goal = named("pim"))
    else:
        shells = near(who, 40, "shell")
        journal(QUEST, "", todo = "Find shells: %d of %d" % (who.total("shell"), SHELLS), goal = shells[0] if shells else None)

def take_shell(self, who):
    if pick_up(self, who) and named("pim").find("sling"):
        count_shells(who)

shell = handlers(take = take_shell)

def ring(self, who):
    if not who.find("sling"):
        bark(who, "Not until I have something for the crabs.")
    elif vars["low_tide"]:
        sound("bell", self)
    else:
        vars["low_tide"] = True
        low_tide()

bell = handlers(use = ring)

def wake_old_claw(self, who):
    meet_old_claw(hatch("old_claw", named("den")))

den = handlers(enter = wake_old_claw)

def take_lens(self, who):
    if [other for other in near(self, 12) if other.kind == "old_claw" and not other.dead]:
        bark(who, "Not while he is watching.")
    elif pick_up(self, who):
        who.perform("cheer", 40)
        journal(QUEST, "I have the lens.", todo = "Take the lens to Osk", goal = named("osk"))

lens = handlers(take = take_lens)
