"""All that the rules say to the player, to reword or translate. Keep each %s and %d, which a name and a number replace.

The names of things are in objects/. For the menus and the engine's messages, run: sapper texts .
"""

TAKEN = "Taken: %s."
TAKEN_SEVERAL = "Taken: %s (%d)."
CANNOT_CARRY = "You cannot carry that."
CANNOT_DROP = "You cannot put that there."
NOT_WANTED = "It does not want that."
DOES_NOT_FIT = "It will not go in."
CANNOT_WEAR = "You cannot wear that."
NO_ROOM = "You have no room for it."
NOT_HURT = "Better keep it until you are hurt."
NOTHING_FOUND = "You find nothing."

UNLOCKED = "The key turns."
LOCKED = "It is locked."
CANNOT_OPEN = "You cannot open it."

NO_QUARREL = "You have no quarrel there."
NO_WEAPON = "Not with your bare hands."
DEFEAT_TITLE = "Beaten"
DEFEAT = "%s limps home."
