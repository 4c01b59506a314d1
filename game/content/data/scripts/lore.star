"""What everybody knows: their neighbours, and the names and things of these parts."""

load("lib.star", "asleep")

# By id: the words for them, "He" or "She", and what is said of them.
NEIGHBOURS = {
    "aldric": ("aldric smith", "He", "Our smith. He sells blades and armour, and knows about powder."),
    "tam": ("tam apprentice", "He", "Aldric's apprentice, when he remembers."),
    "osbert": ("osbert baker", "He", "The baker. He will teach you the trade for nothing."),
    "maud": ("maud", "She", "Osbert's wife. She sells the loaves."),
    "godwin": ("godwin innkeeper", "He", "He keeps the Drowned Bell, as his father did."),
    "tilly": ("tilly waitress", "She", "She carries at the Bell, and hears everything."),
    "jory": ("jory minstrel", "He", "The minstrel. He knows forty tunes, and is asked for one."),
    "idris": ("idris pedlar merchant nephews", "He", "The pedlar. Bows, picks and sulphur. Never pay what he asks."),
    "orrin": ("orrin mage wizard", "He", "He was a wizard once, and will still sell a spell."),
    "anselm": ("anselm monk priest", "He", "Our monk. He mends wounds, and asks nothing for it."),
    "hallam": ("hallam reeve", "He", "The reeve. He has been counting robbed carts."),
    "eelis": ("eelis fisher fisherman", "He", "He fishes off the jetty, and is up at all hours."),
    "wat": ("wat farmer", "He", "He grows the wheat, and is losing hens to a wolf."),
    "garth": ("garth woodcutter", "He", "The woodcutter. He has not been himself since his boy went away."),
    "edda": ("edda", "She", "Wat's wife. If she does not know a thing, it did not happen."),
    "yarrow": ("yarrow herbalist", "She", "She sells draughts, red for wounds and blue for wits."),
    "magpie": ("magpie thief", "She", "Light-fingered. Something to do with spoons."),
    "brandt": ("brandt captain", "He", "Captain of the watch. He sent for you, I hear."),
    "odo": ("odo", "He", "The day watch."),
    "col": ("col", "He", "The night watch."),
}

# Those whom the village seldom sees, and cannot point to.
STRANGERS = {
    "rafe hunter": "Edda's brother. He camps by the Harrow Road, and would do much for a loaf.",
    "dickon": "Garth's boy. He went up the road a month ago, and Garth will not speak of it.",
    "dob": "A torrow from the hills, and strong as a gate. The raiders took him to dig.",
    "ulf": "He leads the raiders. They say that he would sell his mother, if he could read the contract.",
    "hob": "He minds the gate of the keep, and looks as if he would rather not.",
    "malchus warlock": "The warlock in Harrow Keep. Brandt served with him, and can tell you more.",
    "elin lady": "The grey lady of the crypt. Anselm knows her story.",
    "greymuzzle": "An old she-wolf. Wat has plenty to say about her.",
    "noll sexton annis": "The old sexton and his wife, long dead. They were Edda's people.",
    "wren sapper corporal": "That is you, or so you keep being told.",
}

THINGS = {
    "raider bandit": "Hired blades, under Ulf. They hold Harrow Keep and watch the road. Do not go up there with only a knife.",
    "keep harrow gate postern": "Harrow Keep is at the end of the road that runs north from the village. Raiders hold it. Brandt knows the ways in.",
    "road coast hill": "The Harrow Road runs north from the village, by the coast, to the keep. There are wolves on it, and raiders.",
    "mountain kiln tremor ground": "Old Kiln. She slept for three hundred years, and now she rattles the crockery.",
    "alder cross village square": "Alder Cross: one square, one tavern, and twenty people who know your business.",
    "tavern bell drowned ale": "The Drowned Bell, south of the square. Tilly will come if you call her.",
    "cellar": "Under the Drowned Bell. The hatch is behind the bar, and Godwin would rather you did not.",
    "watch gaol cell law": "The watch keeps the gaol, up the north lane. Steal or strike, and you will see the inside.",
    "chapel grave graveyard": "West of the square. It is Anselm's.",
    "crypt undercroft ghost": "West, past the chapel. Not a place for after dark.",
    "cart": "Raiders have had three in three weeks. Hallam is beside himself.",
    "powder charcoal saltpetre sulphur keg": "Aldric is the one to ask. The rest of us like our eyebrows.",
    "forge smithy anvil sword blade weapon armour": "Aldric has the smithy, west of the square.",
    "spell magic": "Orrin will sell you a spell, and Anselm a gentler one.",
    "potion draught healing": "Yarrow sells draughts, and Anselm heals for nothing.",
    "bread loaf loaves flour oven": "Osbert bakes, down the south lane, and Maud sells.",
    "lake jetty fish eel lantern": "The lake is east of the square. Eelis knows all that goes on there.",
    "wolf wolves pelt": "They come down after dark. Idris pays for a pelt.",
    "hen wheat farm": "Wat farms to the south.",
    "bed sleep": "There is a bed at the Drowned Bell, and nobody will charge you for it.",
    "pick lock": "Idris sells picks. Magpie could tell you what for.",
    "ferryman tune lute": "The Ferryman is an old song of the lake. Jory has the notes.",
    "varn siege": "The king's last war. Brandt left a knee there.",
    "king": "He has never been here, and we do not hold it against him.",
    "god": "Anselm speaks to him for us.",
}

# Marks in the village, and whole levels, as people would tell the way to them.
MARKS = {
    "square": "in the square",
    "smithy": "at the smithy, west of the square",
    "taproom": "at the Drowned Bell, south of the square",
    "bakery": "at the bakery, down the south lane",
    "garden": "in the gardens, down the south lane",
    "wheat": "in the wheat, far to the south",
    "henyard": "by the hens, far to the south",
    "chapel_yard": "by the chapel, to the west",
    "guardroom": "at the gaol, up the north lane",
    "woodlot": "in the woodlot, up the north lane",
    "jetty": "at the jetty, to the east",
    "north_road": "on the north road",
}
LEVELS = {
    "lodgings": "in the lodging house",
    "smiths-cottage": "in the smith's cottage",
    "farmhouse": "in the farmhouse",
    "manor": "in the reeve's house",
    "chapel": "in the chapel",
    "cellar": "in the tavern's cellar",
    "wilds": "on the Harrow Road",
}

def whereabouts(thing):
    """Returns a phrase such as "in the square"."""
    if thing.level != named("square").level:
        return LEVELS.get(thing.level, "a long way off")
    return MARKS[min(MARKS, key = lambda mark: thing.distance(named(mark)))]

def about_neighbour(label):
    _, pronoun, text = NEIGHBOURS[label]

    def describe(self, who):
        neighbour = named(label)
        if neighbour == self:
            return "You are talking to %s." % {"He": "him", "She": "her"}[pronoun]
        if neighbour.dead:
            return "Dead, and I cannot get used to it."
        if self.level in ("wilds", "keep"):
            return text
        if neighbour.distance(self) <= 3:
            return "%s %s is right here." % (text, pronoun)
        return "%s %s is %s%s." % (text, pronoun, "asleep " if asleep(neighbour) else "", whereabouts(neighbour))

    return describe

# Topics for talk.person.
COMMON = THINGS | STRANGERS | {words: about_neighbour(label) for label, (words, _, _) in NEIGHBOURS.items()}

# What goes on offer whenever somebody says it.
NAMES = set([label.title() for label in NEIGHBOURS] + ["Rafe", "Dickon", "Ulf", "Malchus", "raiders", "Raiders"])
