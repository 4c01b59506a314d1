"""Your story."""

def begin():
    """rules.star calls this when a new game starts."""
    tell("Your story begins here.")
