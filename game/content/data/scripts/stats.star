"""What a character's gear and skills add up to."""

def bonus(who, trait):
    """Sums a trait over all that a character wears or knows."""
    total = 0
    for thing in who.contents:
        if thing.where in ("worn", "known"):
            total += thing.traits.get(trait, 0)
    return total

def shoots(who):
    weapon = who.worn("weapon")
    return who.has("archer") or bool(weapon and weapon.traits.get("shoots"))

def blow_range(who):
    """Returns the least and the most that a plain blow or an arrow does, before armour."""
    if shoots(who):
        most = 5 + who.stats["might"] // 2 + bonus(who, "damage") + bonus(who, "archery")
        return most * 3 // 4, most
    most = who.stats["might"] + bonus(who, "damage")
    return most * 2 // 3, most

def armour_of(who):
    return who.stats["armour"] + bonus(who, "armour")

def reckon(who):
    """Writes the totals into stats, for the sheet. Call it when a character's gear or skills have changed."""
    who.stats["least_damage"], who.stats["most_damage"] = blow_range(who)
    who.stats["total_armour"] = armour_of(who)
