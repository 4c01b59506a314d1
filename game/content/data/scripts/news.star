"""What has happened lately, and how people speak of it. The global "news" is a list of [when, report, gossip]."""

load("lib.star", "the")
load("lore.star", "whereabouts")

KEPT = 4  # the latest pieces of news
FRESH = 2 * DAY

# How a quest's ending gets about: its global, the value, and the talk.
OUTCOMES = [
    ("traitor", "gaoled", "Garth, of all people, signalling to the raiders!"),
    ("magpie", "free", "Magpie is out. Count your spoons."),
    ("wolf", "killed", "They say that Greymuzzle is dead."),
    ("wolf", "fed", "Wat has not lost a hen since the sapper came."),
    ("lady_thanked", True, "The crypt has gone quiet."),
    ("bell", "told", "The bell was under our feet all along!"),
    ("powder", "made", "The sapper has been grinding powder. Stand well back."),
]

# What is said when nothing has happened.
QUIET = [
    "Only that the ground shakes, and the raiders get bolder.",
    "The well tastes of iron, and the hens are off their lay.",
    "They say that there is smoke over the keep all night.",
    "A sapper has come to the village. But you will have heard.",
    "Another cart is late. We know what that means.",
]

# The side quests: the global that is set once it has been asked, who asks, and the word to say.
ERRANDS = [("supper", "edda", "brother"), ("wolf", "wat", "wolf"), ("traitor", "hallam", "carts"), ("bell", "godwin", "bell"), ("lady", "anselm", "lady")]

def record(report, gossip):
    """The report is told to the hero, and the gossip to neighbours. A repeat only makes it fresh again."""
    older = [item for item in vars.get("news", []) if item[1] != report]
    vars["news"] = older[1 - KEPT:] + [[now(), report, gossip]]

def record_fight(victim, by):
    if by.is_hero and victim.protected:
        record("I heard that you raised your hand to %s, %s." % (victim.name, whereabouts(victim)), "The sapper struck %s!" % victim.name)
    else:
        beast = victim if by.is_hero or victim.is_monster else by
        record("There was a fight with %s, %s." % (the(beast), whereabouts(victim)), "A fight, %s!" % whereabouts(victim))

def record_death(body):
    """The body's store has its killer, if anybody saw."""
    killer, place = body.store.get("killer"), whereabouts(body)
    if not killer:
        record("%s was found dead %s, and nobody saw a thing." % (body.name, place), "Who would harm poor %s?" % body.name)
    elif killer.is_hero:
        record("You killed %s, %s. We all know it." % (body.name, place), "The sapper killed %s." % body.name)
    else:
        record("%s is dead, killed by %s %s." % (body.name, the(killer), place), "Poor %s." % body.name)

def fresh_news():
    return [item for item in vars.get("news", []) if now() - item[0] < FRESH]

def talk_of_the_village():
    return [talk for name, value, talk in OUTCOMES if vars.get(name) == value]

def untold_news(self):
    """Returns the latest report, once for each person, or None."""
    news = fresh_news()
    if not news or self.store.get("told") == news[-1][1]:
        return None
    self.store["told"] = news[-1][1]
    return news[-1][1]

def tell_news(self, who):
    lines = [item[1] for item in fresh_news()] + talk_of_the_village()
    return " ".join(lines[:3]) or QUIET[self.id % len(QUIET)]

def who_has_work(self, who):
    errands = [errand for errand in ERRANDS if not vars.get(errand[0])]
    for _, label, trouble in errands:
        if label == self.label:
            return "Now that you ask, there is the matter of the [%s]." % trouble
    if not errands:
        return "You have been asked to do everything already."
    return "%s could use some help. Ask." % errands[0][1].title()

def gossip(everyday):
    """Returns what there is to talk over: fresh trouble drives out everything else."""
    news = fresh_news()
    if news and now() - news[-1][0] < 6 * HOUR:
        return [news[-1][2]]
    return [item[2] for item in news] + talk_of_the_village() + everyday
