def same(got, want):
    if got != want:
        fail("got", got, "want", want)

def done(who, *args):
    vars["pending"] = None

def test_attributes(me):
    apple, ann, chest = named("apple"), named("ann"), named("chest")
    same((me, me.is_hero, ann.is_hero, ann.is_monster, apple.is_character), (hero(), True, False, False, False))
    same((apple.kind, apple.label, apple.where, apple.holder, apple.level), ("apple", "apple", "map", None, "inn"))
    same((ann.kind, ann.label, ann.age, ann.protected, ann.action), ("human", "ann", 100, True, "stand"))
    same((chest.fixed, chest.room_for, [p.count for p in chest.contents]), (True, 6, [5, 1]))
    same((named("nobody"), {apple: 1}[named("apple")], len(characters())), (None, 1, 3))
    same((name_of("wolf"), traits("coin"), me.find("axe").slot), ("wolf", {}, "hand"))
    apple.d3 = 0x102
    apple.d1 += 1
    apple.ref, apple.hidden, apple.facing, apple.aspect, ann.facing = ann, True, "west", 2, "east"
    same((apple.d1, apple.d2, apple.ref, apple.hidden, apple.facing, apple.aspect), (2, 2, ann, True, "west", 2))
    same(ann.facing, "east")
    for prop in [apple, ann, named("a")]:
        for name in dir(prop):
            getattr(prop, name)

def test_gone(me):
    apple = named("apple")
    me.ref = apple
    apple.destroy()
    other = create("apple", at = me)
    same((bool(apple), apple.exists, apple == other, me.ref), (False, False, False, None))

def test_holding(me):
    sack = create("sack", me)
    coins = me.find("coin").split(4).put_in(sack)
    same((coins.holder, coins.bearer, coins.where, me.total("coin")), (sack, me, "inside", 10))
    same((sack.put_in(sack), named("chest").put_in(me), me.find("key")), (None, None, None))
    coins.destroy(3)
    same(coins.put_in(me).count, 7)
    axe, sword = me.find("axe"), create("sword", into = me)
    same((axe.wear(me), me.worn("hand"), sword.wear(me), axe.where, sack.wear(me)), (True, axe, True, "carried", False))
    same((me.knows("cooking"), named("ann").knows("cooking"), me.worn("head")), (True, False, None))
    same(axe.become("apple").kind, "apple")

def test_places(me):
    apple, at = named("apple"), spot("inn", 5, 1)
    same((apple.at, at.x, at.y, at.level, at.ground), (at, 5, 1, "inn", "floor"))
    same([at.offset(0, dy).free for dy in [0, -1, -9]], [True, False, False])
    same((me.distance(apple), me.distance(named("c")), at.distance(me)), (4, 9999, 4))
    same((me.within(apple), me.within(apple, 4), me.within(at, 3.5), me.within(at, 4)), (False, True, False, True))
    same(near(me, 4), [named("chair"), named("bed"), apple])
    same((near(at, 20, "human"), near(at, 0)), ([named("ann"), me, named("bob")], [apple]))
    same((apple.move_to(at.offset(-99, 0)), me.move_to(named("c")), me.level), (False, True, "cellar"))

def test_stores(me):
    for store in [vars, me.store]:
        kept = [None, True, -1 << 63, "é", me, me.at, [[]]]
        store["b"], store["a"] = kept, 0
        same((store["b"], store.get("a", 5), store.get("c", 5), store["c"], store.keys()), (kept, 0, 5, None, ["a", "b"]))
        store["a"] = None
        same(("a" in store, "b" in store), (False, True))
    me.stats["luck"] += 2
    same((me.stats["luck"], me.stats["health"], named("ann").stats["luck"]), (2, 20, 0))

def test_characters(me):
    wolf, ann = hatch("wolf", me.at.offset(2, 0), age = 200), named("ann")
    same((wolf.is_monster, wolf.stats["health"], wolf.enemy, wolf.hostile(me), wolf.sees(me)), (True, 40, me, True, True))
    ann.foe, wolf.behaviour = wolf, "chaotic"
    same((ann.enemy, wolf.enemy), (wolf, None))
    ann.set_flag("shy")
    me.set_flag("shy", on = False)
    same((ann.has("shy"), me.has("shy")), (True, False))
    same([me.can_open(door) for door in near(me, 30, "door")], [True, False])
    wolf.kill()
    same((wolf.dead, wolf.queue("x", [])), (True, False))
    wolf.revive()
    me.face(ann.at.offset(0, -2))
    me.perform("cast", 5)
    same((wolf.dead, me.facing, me.action), (False, "east", "cast"))

def test_chance_and_time(me):
    same(sorted(set([random(3) for _ in range(99)])), [0, 1, 2])
    same((chance(0), chance(100), pick([]), pick(["only"])), (False, True, None, "only"))
    same((now(), hour_of_day(), DAY // HOUR, HOUR // MINUTE), (8 * HOUR, 8, 24, 60))

def struck(self, who, kind):
    same((self, who, kind), (named("ann"), hero(), "arrow"))
    done(self)

def test_launch(me):
    vars["pending"] = "the arrow"
    me.launch("arrow", named("ann"))

def note(who, word):
    vars["notes"] = vars.get("notes", "") + word

def expect_notes(who, notes):
    same(vars["notes"], notes)
    done(who)

def add_more(who):
    who.then([signal(note, "c")])

def test_order_of_jobs(me):
    ann = named("ann")
    vars["pending"] = "last"
    ann.queue("first", [signal(note, "b"), signal(add_more), roam(ann, 2), signal(note, "d")])
    ann.queue("dropped", [signal(note, "x")])
    ann.queue("last", [flee(me, 1), signal(expect_notes, "abcd")])
    ann.interrupt("urgent", [act("work", 2, facing = me.at), signal(note, "a")])
    ann.cancel("dropped")
    same((ann.doing, ann.has_job("last"), ann.has_job("dropped")), ("urgent", True, False))

def gave_up(who, reason):
    same(reason, "no way")
    done(who)

def test_failure(me):
    vars["pending"] = "fetch"
    named("ann").queue("fetch", [go(named("prize"))], failed = gave_up)

def met(who, chair):
    same((chair.reserver, who.within(named("bob"), 2)), (who, True))
    done(who)

def test_together(me):
    ann, bob, chair = named("ann"), named("bob"), named("chair")
    vars["pending"] = "chat"
    same(together("chat", {
        ann: [reserve(chair), meet(bob, "here"), signal(met, chair), release(chair)],
        bob: [wait(9), go(ann), meet(ann, "here")],
    }), True)
