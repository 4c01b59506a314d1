"""Builds a person's handlers from a table of what they have to say."""

load("lib.star", "asleep", "coins", "learn", "spend")
load("shop.star", "open_shop")

def reply(line, self, who):
    """A line is a text, or a function that says something or returns a text."""
    text = line if type(line) == "string" else line(self, who)
    if text:
        say(text)

def person(greeting, topics, common = {}, **others):
    """The keys of topics are words, or several with spaces between."""
    table = {}
    for source in (common, topics):
        for words, line in source.items():
            for word in words.split():
                table[word] = line

    def talk(self, who, word):
        if asleep(self):
            say("Zzz... Come back in the morning.")
            end_talk()
        elif word == "":
            reply(greeting, self, who)
        elif word in table:
            reply(table[word], self, who)
        else:
            say("Go well." if word == "bye" else "I know nothing of that.")

    return handlers(talk = talk, **others)

def sells(wares, open_while, closed = "Come and see me in working hours."):
    """Returns a line that opens a shop, while the keeper has one of some jobs."""

    def trade(self, who):
        if not [job for job in open_while.split() if self.has_job(job)]:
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
