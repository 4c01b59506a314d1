"""The Hunter's Supper: Rafe will trade his spare bow for bread, bought or baked."""

load("combat.star", "gain")
load("lib.star", "give", "spend")
load("talk.star", "person", "sells")

TITLE = "The Hunter's Supper"
LOAVES = 2

def errand(self, who):
    if not vars.get("supper"):
        vars["supper"] = "asked"
        journal(TITLE, "Rafe the hunter, who camps by the Harrow Road, has had no bread for a month. Maud sells it, and Osbert will teach me to bake.",
                "Take two loaves to Rafe.", named("rafe"))
    if vars["supper"] == "done":
        return "He had his loaves? Good."
    return "My brother is camped up the Harrow Road, living on squirrel. Take him two loaves, would you? He is generous when he has eaten."

def deliver(self, who):
    if vars.get("supper") == "done":
        return "I am making it last."
    if not spend(who, "bread", LOAVES):
        errand(self, who)
        return "Two loaves, and my spare bow is yours. I dream about crust."
    vars["supper"] = "done"
    give(who, "bow")
    tell("Rafe gives you a hunting bow.")
    journal(TITLE, "Rafe has his bread, and I have his bow.")
    gain(who, 30)
    if not vars.get("cooked_bread"):
        return "Osbert's! Here, the bow is yours. Wear it, and you can hit them before they arrive."
    give(who, "gem")
    return "You baked this yourself? Nobody has ever... Take the bow. And this garnet, I found it in a grouse."

def greet(self, who):
    if vars.get("supper") != "done" and who.total("bread") >= LOAVES:
        offer_anew(self, "bread")
    return "Sit down, you are frightening the deer. I don't suppose you have any [bread]?"

rafe = person(greet, {
    "name": "Rafe. Edda's brother, if she sent you.",
    "job": "I hunt, and lately I count raiders going in and out of the [keep]. You can [trade] with me, or use my tent.",
    "bread loaves": deliver,
    "raiders": "Fourteen, and a big one called Ulf. Some lie up by the rocks along this road. They swing slowly: step aside, and then hit back.",
    "keep": "The gate has one bored man on it. A goat path runs along the wall to the old [postern].",
    "postern": "Full of rubble. If you could shift it you would come in by the storeroom, behind them. Mind the floor; they like spikes.",
    "buy sell trade": sells({"meat": 3, "red_potion": 2, "spear": 1}, "sit stand"),
})
