"""The Grey Lady: a ghost who can be laid with a ring, a tune or a blade. The global "lady" ends as one of those."""

load("combat.star", "gain")
load("lib.star", "give", "learn")
load("lore.star", "COMMON")
load("talk.star", "person")

TITLE = "The Grey Lady"

def laid():
    return vars.get("lady") in ("ring", "tune", "blade")

def plea(self, who):
    if not vars.get("lady"):
        vars["lady"] = "asked"
        journal(TITLE, "A drowned ferryman's bride walks in the crypt, and her grief keeps the other dead awake. Brother Anselm wants her at rest.",
                "Speak to the grey lady in the crypt, after 20:00. A bed or the hourglass passes time.", named("crypt_middle"))
    if not laid():
        return "Elin, who was to marry the ferryman. His boat was lost on the coast. She walks from dusk to dawn, and the others cannot sleep for her weeping. Go armed, but go gently."
    if not vars.get("lady_thanked"):
        vars["lady_thanked"] = True
        journal(TITLE, "Brother Anselm has thanked me.")
        if who.knows("mending"):
            give(who, "red_potion", 2)
        learn(who, "mending")
    return "It is quiet, at least. I had hoped for better." if vars["lady"] == "blade" else "I slept the night through, and so did they. Take what I have to give."

def haunt(who, place):
    who.hidden = False
    who.queue("haunt", [roam(place, 2), wait(4 * MINUTE)])

def fade(who, place):
    who.hidden = True
    who.queue("fade", [wait(HOUR)])

def lay(how, text):
    lady = named("elin")
    vars["lady"] = how
    tell(text)
    if how != "blade":
        burst("frostbolt", lady)
        sound("chime", lady)
        hero().stats["max_health"] += 8
        hero().stats["health"] = hero().stats["max_health"]
    lady.hidden, lady.schedule = True, ""
    lady.cancel()
    journal(TITLE, text, "Tell Brother Anselm about the lady.", named("anselm"))
    offer_anew(named("anselm"), "lady")
    gain(hero(), 20 if how == "blade" else 50)

def check_blade():
    if not laid() and named("elin").dead:
        lay("blade", "The grey lady comes apart like smoke, still weeping.")

def hear_tune(player):
    lady = named("elin")
    if not laid() and not lady.hidden and lady.distance(player) <= 7:
        lay("tune", "The grey lady hums the last bar, smiles, and is gone. You feel the stronger for it.")

def return_ring(self, who, target):
    if laid() or target != named("elin") and target.kind != "sarcophagus":
        tell("It is not yours to give away.")
        return
    self.destroy()
    lay("ring", "The ring slips from your hand on to a finger that is hardly there, and both are gone. You feel the stronger for it.")

ring = handlers(use_on = return_ring)

def lament(self, who):
    if who.find("ring"):
        say("You have it. Oh, you have it.")
        end_talk()
        return_ring(who.find("ring"), who, self)
        return None
    if vars.get("lady") in (None, "asked"):
        vars["lady"] = "heard"
        journal(TITLE, "She wants her ring, which went down with his boat on the coast, or to hear his song again: The Ferryman, which goes E D C D E E G.",
                "Bring the ring from the wreck on the coast, or play her The Ferryman on a lute.", named("wreck_chest"))
    return "Is it you? No. He was bringing the [ring]. He used to [sing], coming over the water."

elin = person(lament, {
    "name": "I had one. He knew it.",
    "job": "I wait.",
    "ring": "It is with the boat, on the cold coast, by the Harrow Road.",
    "sing song ferryman": "The Ferryman. If I could only hear it, I should know which way he went.",
}, {" ".join(COMMON): "That is for the living."})
