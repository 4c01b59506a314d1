"""What the people of Alder Cross have to say."""

load("bell.star", "about_bell", "anselms_tale", "eddas_tale", "godwins_tale", "magpies_tale")
load("grey_lady.star", "plea")
load("hunter.star", "errand")
load("lib.star", "heal")
load("magpie.star", "bail", "bargain", "beg")
load("mountain.star", "brief", "greet_brandt")
load("news.star", "tell_news", "untold_news", "who_has_work")
load("powder.star", "recipe")
load("talk.star", "person", "reply", "sells", "teaches", "through_bars")
load("tavern.star", "flag_down", "on_duty", "take_order")
load("traitor.star", "carts", "confess", "rumour", greet_garth = "greet")
load("wolf.star", "complain")

def villager(greeting, topics, **others):
    """Villagers pass on the news before they say good day."""

    def greet(self, who):
        news = untold_news(self)
        if news:
            reply(news, self, who)
        offer("news", "work")
        reply(greeting, self, who)

    return person(greet, topics, {"news gossip fight body murder": tell_news, "work quest task help errand": who_has_work}, **others)

aldric = villager("Mind the sparks. You will be the sapper. Here to [buy], or to make [powder]?", {
    "name": "Aldric. The one with soot in his ears is [Tam].",
    "job": "Wood to the [forge], iron to the anvil, and into the tank with it. Then again. You can [buy] what comes out.",
    "powder charcoal saltpetre sulphur keg": recipe,
    "forge": "She wants two: one at the fire and one at the bellows.",
    "tam": "My sister's boy. He will make a smith, if he stops looking at the lake.",
    "buy sell trade": sells({"sword": 1, "axe": 1, "mace": 1, "round_shield": 1, "kite_shield": 1, "mail": 1, "kettle_helm": 1, "greaves": 1}, "smith heat"),
})

tam = villager("I am not idling. I am waiting for the iron.", {
    "name": "Tam. [Aldric] calls me other things.",
    "job": "Bellows, grindstone, wood, water, bellows. In seven years I may hold the hammer.",
    "aldric": "He shouts because of the anvil. He is kind when he is asleep.",
})

osbert = villager("Floury hands, so I won't shake yours. Come for [bread]?", {
    "name": "Osbert. My wife [Maud] keeps the stall.",
    "job": "I am up before the cock, making [bread].",
    "maud": "She sells my loaves down the lane, and flour too.",
    "bread": "Nothing to it. Pour [flour], add [water], roll it out and put it in the oven. The rolling takes a knack, but I can [teach] you.",
    "flour": "Use the sack, on a table or the floor. You may have the loan of mine, and the pin and the bucket.",
    "water": "Fill a bucket at the well in the square, or from the lake, and use it on the heap.",
    "teach cooking": teaches("cooking", 0, "", "Heel of the hand, fold, and turn. Now use the rolling pin on the dough, and the loaf on the oven."),
})

maud = villager("Fresh this morning! Will you [buy]?", {
    "name": "Maud. [Osbert] bakes, and I see that we are paid for it.",
    "job": "I sell loaves, and the makings. [Buy] something, do.",
    "osbert": "He will teach anyone to bake, for nothing. It is why we are poor.",
    "buy sell trade": sells({"bread": 5, "flour_sack": 1, "rolling_pin": 1, "bucket": 1}, "stand"),
})

godwin = villager("Welcome to the Drowned [Bell].", {
    "name": "Godwin, and my father was Godwin.",
    "job": "I pour, and [Tilly] carries. There is a [bed] if you are weary, and a [cellar] that you will keep out of.",
    "bell": godwins_tale,
    "tilly": "Take a seat and call her. She will come when she sees you.",
    "saltpetre": "The white stuff in my [cellar]? Scrape away, and watch where you tread.",
    "bed": "In the corner. Sleep as long as you like; it costs nothing but the noise.",
    "cellar": "My grandfather did not trust his potboys, and laid a trap down there. I forget just where.",
})

def order(self, who):
    if not on_duty(self) or not vars.get("in_tavern"):
        return "Ask me at the Bell, when I am working."
    if self.has_job("order"):
        return "It is on its way."
    say("One moment.")
    end_talk()
    self.interrupt("order", [go(who), signal(take_order, who)])
    return None

tilly = villager("Yes, my dear? Something to [order]?", {
    "name": "Tilly.",
    "job": "Table, hearth, table, hearth. I walk to the coast and back each day without leaving the room.",
    "order food ale": order,
}, hail = flag_down)

def rival(self, who):
    return "So you are the one who plays my [tune]. I hope you are proud." if vars.get("played_ferryman") else "A listener! They are rarer than unicorns."

jory = villager(rival, {
    "name": "Jory, of no fixed verse.",
    "job": "I play the square by day and the Bell by night. They only ever ask for one [tune].",
    "tune ferryman": "The Ferryman. E, D, C, D, E, E, G. Any fool could play it on the old [lute].",
    "lute": "There is one in the corner of the Bell. Nobody will mind.",
})

idris = villager("From the far side of three seas, at a [price] you will not believe. [Buy], friend!", {
    "name": "Idris, of the house of Idris and Nephews.",
    "job": "I carry things from where they are cheap to where you are.",
    "sulphur": "The very best, friend, and yellow as a guinea. [Buy] it, and spare yourself the road.",
    "price haggle haggling": "Nobody pays the first price. Make me an offer, but never under half: I have my pride. I could [teach] you the art.",
    "teach": teaches("haggling", 10, "What I know has made three men rich.", "Sigh. Look at the door. Name seven coins in ten, and name it twice."),
    "buy sell trade": sells({"bow": 1, "jerkin": 1, "gauntlets": 1, "lockpick": 3, "sack": 1, "sulphur": 1, "lute": 1, "bottle": 1}, "stand"),
})

orrin = villager("Hm? Oh. You are standing on my thought. I suppose that you want a [spell].", {
    "name": "Orrin. Master Orrin, where they remember it.",
    "job": "I am retired from [magic], as one retires from breathing.",
    "magic spell spells buy trade": "I could show you [fire], or [frost]. Both are cheaper than they ought to be.",
    "fire fireball": teaches("fireball", 15, "A small sun, briefly yours.", "Throw it as you would a stone, only angrier."),
    "frost": teaches("frostbolt", 10, "It slows the arm that would strike you.", "Think of a January well, and point."),
})

def bless(self, who):
    who.set_state("Poisoned", 0)
    return "There. Try to keep it closed." if heal(who, 999) else "You are whole, so far as I can see."

anselm = villager(about_bell("Peace on you. I get none, with the grey [lady] about. Do you need [healing]?"), {
    "name": "Brother Anselm.",
    "job": "I weed the graves and say the hours, having no [bell] to ring them. I would tend the [crypt] too, if its tenants lay still.",
    "crypt": "They walk at night. By day you might go in, if you watched where you trod.",
    "lady elin ghost": plea,
    "bell undercroft": anselms_tale,
    "god": "He listens. He is not much of a talker.",
    "healing heal": bless,
    "teach mending": teaches("mending", 20, "The roof needs slates.", "Lay on the hand, and mean it."),
})

hallam = villager("A stranger. I am obliged to say that you are welcome. At least you cannot be the one who gave away the [carts].", {
    "name": "Hallam, reeve of Alder Cross.",
    "job": "I count the sacks, the sheep and the complaints.",
    "carts": carts,
})

def about_carts(greeting):
    """Returns a greeting that brings up the robberies, once the hero knows of them."""

    def greet(self, who):
        if vars.get("traitor"):
            offer("carts")
        return greeting

    return greet

eelis = villager(about_carts("Softly. They can hear you."), {
    "carts lantern": rumour,
    "name": "Eelis. Yes, I know.",
    "job": "Perch, and eels for the Bell. You can [buy] a few, and grill them at any fire.",
    "buy sell trade": sells({"fish": 4}, "toil"),
})

def greet_wat(self, who):
    if vars.get("wolf") in ("killed", "fed"):
        return "The hens are quiet. Is that your doing, with the [wolf]?"
    return "Stay off the wheat. I have trouble enough, with the [wolf]."

wat = villager(greet_wat, {
    "wolf greymuzzle": complain,
    "edda wife": "My wife. She will have told you everything already.",
    "name": "Wat.",
    "job": "I grow it, Osbert bakes it, and the reeve counts it.",
})

garth = villager(greet_garth, {
    "why": confess,
    "dickon son boy": "My boy is... away. Leave it.",
    "name": "Garth.",
    "job": "I cut for the forge and the oven. Not far in, these days, on account of the [wolves].",
    "wolves wolf": "They come down after dark. Idris pays well for a pelt.",
})

edda = villager(about_bell("Have you eaten? You don't look as if you had. Nor does my [brother]."), {
    "bell sexton noll annis": eddas_tale,
    "brother rafe": errand,
    "name": "Edda. Wat is mine, for my sins.",
    "job": "Cabbages, hens, and knowing everybody's business.",
})

yarrow = villager("Something for what ails you? [Buy] it before you need it.", {
    "name": "Yarrow, like the weed.",
    "job": "Red for wounds and poison, blue for a tired head, and apples for the rest.",
    "buy sell trade": sells({"red_potion": 3, "blue_potion": 2, "apple": 6}, "stand"),
})

magpie = villager(about_bell(beg), {
    "bell undercroft key": magpies_tale,
    "out": bargain,
    "nest": "Under the willow, south of the jetty. You will have to search for it. I hide things rather well.",
    "name": "Magpie, to the watch.",
    "job": "I find things shortly before they are lost. I know a little about [locks].",
    "locks lock": "A pick opens three in five, and snaps on the rest. Mind that nobody is looking.",
}, hail = through_bars)

brandt = villager(greet_brandt, {
    "malchus": brief,
    "bail magpie": bail,
    "keep": "The [gate] is locked and watched. There is a [postern], choked with rubble. Buy a real blade from Aldric before you go, and a spell from Orrin.",
    "gate": "They open it for somebody. The reeve thinks that we have a traitor; a traitor would know how.",
    "postern": "That is why I sent for a sapper. Ask Aldric about powder.",
    "varn siege": "You were there, corporal. You dug, Malchus burned, and I left a knee.",
    "name": "Brandt, captain of the watch. All two of them.",
    "job": "I keep the [law].",
    "law": "Take what is not yours, or raise a hand to anyone, and it is a fine or the cell. Beasts and the dead are fair game.",
})

odo = villager("Move along. Or stay. It is a free village.", {
    "name": "Odo.",
    "job": "I walk round by day, and Col walks round by night. It is a narrow life, but a long one.",
})

col = villager(about_carts("Who goes there? Oh. You."), {
    "carts lantern": rumour,
    "name": "Col.",
    "job": "Night watch. You see a good deal, with a lantern.",
})
