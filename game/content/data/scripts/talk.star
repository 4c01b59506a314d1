"""Builds a person's handlers from a table of what they have to say."""

load("lib.star", "asleep", "coins", "learn", "spend")
load("lore.star", "COMMON", "NAMES")
load("shop.star", "open_shop")

REMEMBERED = 4  # replies, which a person can be asked to go back over

def reply(line, self, who):
    """A line is a text, or a function that says something or returns a text."""
    text = line if type(line) == "string" else line(self, who)
    if text:
        self.store["said"] = self.store.get("said", [])[1 - REMEMBERED:] + [text]
        say(" ".join([offer_name(word, self) for word in text.split(" ")]))

def bare(word):
    return word.strip("[].,:;!?").removesuffix("'s")

def offer_name(word, self):
    """Puts brackets round anybody else's name."""
    name = bare(word)
    if name in NAMES and name.lower() != self.label and "[" not in word:
        return word.replace(name, "[%s]" % name)
    return word

def by_word(topics):
    return {word: line for words, line in topics.items() for word in words.split()}

LORE = by_word(COMMON)

def look_up(tables, phrase):
    """Finds "raider" for "raiders", and "brandt" for "captain brandt"."""
    words = [bare(word) for word in reversed(phrase.split())]
    for table in tables:
        for word in words:
            for form in (word, word.removesuffix("s"), word + "s"):
                if form in table:
                    return table[form]
    return None

def repeat(self, word):
    """Returns the sentence in which a person has lately used a word, or None."""
    for text in reversed(self.store.get("said", [])):
        for sentence in text.split(". "):
            if word in [bare(used).lower() for used in sentence.split()]:
                return "As I said: " + (sentence if sentence[-1] in ".!?" else sentence + ".")
    return None

def person(greeting, topics, common = {}, **others):
    """The keys of topics are words, or several with spaces between. Common topics, and then lore.star, answer the rest."""
    own = [by_word(topics), by_word(common)]

    def answer(self, word):
        """Those whom the village would send you to speak for themselves."""
        lore = look_up([LORE], word)
        if type(lore) == "string" and self.label.title() in [bare(used) for used in lore.split()]:
            lore = "You have come to the right place. " + topics["job"]
        return look_up(own, word) or lore

    def talk(self, who, word):
        if asleep(self):
            say("Zzz... Come back in the morning.")
            end_talk()
        elif word == "":
            reply(greeting, self, who)
        elif answer(self, word):
            reply(answer(self, word), self, who)
        else:
            say("Go well." if word == "bye" else repeat(self, word) or "I know nothing of that.")

    return handlers(talk = talk, **others)

def sells(wares, open_while, closed = "Come and see me in working hours."):
    """Returns a line that opens a shop, while the keeper has one of some jobs."""

    def trade(self, who):
        # Between two jobs, the last one counts. At the start of the game there has been none.
        if not [job for job in open_while.split() if self.has_job(job) or self.store.get("latest_job", job) == job]:
            return closed
        end_talk()
        open_shop(self, who, wares)
        return None

    return trade

def teaches(kind, price, pitch, lesson):
    """Returns a line that offers a skill or a spell."""

    def teach(self, who):
        if who.knows(kind):
            return lesson
        if price and ask("%s It will cost you %s.\n\n%s: %s" % (pitch, coins(price), name_of(kind), traits(kind)["about"]), ["Pay", "Not now"], speaker = self) != 0:
            return "The offer stands."
        if not spend(who, "coin", price):
            return "Come back with a heavier purse."
        learn(who, kind)
        return lesson

    return teach

def through_bars(self, who):
    """A prisoner can be spoken to from outside the cell."""
    return self.distance(who) <= 6 and converse(self)
