// Package town models everything that people build: walls, houses, furniture,
// and with them the spell effects, icons, shaped windows and title pictures.
// model.go has the builder that they all use, and jobs.go lists the sheets.
//
// # Conventions
//
// Sheets are art/iso/GROUP/NAME and art/top/GROUP/NAME, with the same clips in
// both views. The anchor is the centre of the footprint at ground level. A
// footprint is given as cells east-west by cells north-south, and is 1×1 unless
// stated; the centre of an even one lies on a cell's edge.
//
// A clip marked * comes in two turns. NAME.s has its front to the south and the
// footprint given; NAME.e has its front to the east and the footprint
// transposed. Back such things against a north or a west wall.
//
// Whatever stands on the ground has its shadow in CLIP.shadow, for the flat
// band. A clip marked ^ also has CLIP.flame, a loop with the same anchor that
// is drawn just after it, and one marked ~ has CLIP.smoke likewise.
//
// # Group walls
//
// A wall runs through the centre of its cell. SHAPE is "post", or its arms in
// the order n, e, s, w: "n", "ns", "ew", "es", "nsw", "nesw" and so on. The
// straights "ns" and "ew" have three more variants, "ns2" to "ns4" and "ew2" to
// "ew4", and any of them meets any other. The fourth has a niche in the crypt
// and ivy in the garden, so use it sparingly. RUN is "ns" or "ew".
//
//	stone, timber,  wall.SHAPE   2.2 high
//	crypt           low.SHAPE    0.5 high, for the camera's side of a room
//	                door.RUN, open.RUN (the same door, open), arch.RUN, window.RUN
//	                gap.RUN      a doorway in a low wall
//	fence, garden   wall.SHAPE   split rails; dry stone
//	                door.RUN, open.RUN   a gate
//
// # Group buildings
//
// A house is a sheet of its own, with the clip "house" in two turns. Its door
// is in the front, and its eaves overhang the footprint.
//
//	cottage  house*~ 5×3   thatched and whitewashed
//	inn      house*~ 6×4   timber-framed, jettied, tiled, with a hanging sign
//	manor    house*~ 5×4   stone and slate, with dormers and ivy
//	shop     house*~ 3×4   narrow and timber-framed, its gable to the street
//	barn     house*  5×4   boards and shingles
//	chapel   house*  4×6   stone, with a bell tower over the door
//	street   well 2×2, fruitstall* 3×2, clothstall* 3×2, breadstall* 3×2,
//	         cart* 3×2, haystack 2×2, bale, trough* 2×1, signpost, lamppost^,
//	         grave1, grave2, grave3, boat* 3×1,
//	         jetty* (planks that tile, for the flat band), bollard
//
// # Group furniture
//
//	tavern  bar* 3×1, table* 2×1, laidtable* 2×1, roundtable, bench* 2×1, stool,
//	        chair* (also chair.n and chair.w), kegs* 2×1, shelves* 2×1,
//	        bed* 1×2, hearth*^ 2×1, mug, plate, bottle, lute,
//	        rug* 3×2 and roundrug 2×2 (for the flat band)
//	smithy  forge*^ 2×2, anvil*, bellows*, quench*, grindstone*, woodpile* 2×1,
//	        rack* 2×1, toolbench* 2×1, hammer, tongs
//	bakery  oven*^ 2×2, kneading* 2×1, breadrack* 2×1, sacks, sack, rollingpin,
//	        dough, loaves, bucket
//	crypt   sarcophagus* 1×2, coffin* 1×2, altar*^ 2×1, pillar, brokenpillar,
//	        urn, bones, statue*, ladder* (on a wall's cell), stairs* 1×2
//	goods   barrel, barrels 2×2, crate, crates 2×2, chest*, openchest*, pot,
//	        vase, flowerpot, key
//	lights  torch*^ (on a wall's cell), standingtorch^, candle^, candelabra^,
//	        brazier^, campfire^
//	wares   coins, pouch, bundle, lockpick, scroll, book, ledger, ring, seal, gem,
//	        heartstone, flour, empty_bucket, raw_loaf, loaf, stew, apple, meat,
//	        roast, herb, fish, grilled_fish, red_potion, blue_potion, firewood,
//	        ingot, pelt, rod, charcoal, sulphur, saltpetre, powder_keg, blade,
//	        axe, staff, bow, shield, armour, helm
//	works   trap, trap_sprung, lever_up, lever_down, rubble, rubble_cleared, bell,
//	        sluice_shut* 2×1, sluice_open* 2×1, throne*, tent 2×2, brimstone,
//	        nitre, cavemouth* 2×2, hatch, doormat, grating*, stairsdown* 1×2,
//	        heartstone, banner* (a loop, on a wall's cell)
//
// Small things are modelled at ground level. To stand one on a table, raise it
// by 0.75; the bar is 1 high. Of these only the wares have shadows. What lies
// flat or hangs on a wall has none.
//
// # Group effects
//
// These have straight alpha and are anchored at their centre, except that heal
// is anchored at the feet, thunderbolt and blast on the ground, and smoke at its
// source.
//
//	spells  fireball, frostbolt, lightning, stoneshot (loops in eight facings),
//	        thunderbolt, heal, impact, blast, sparks (once), smoke (a loop),
//	        arrow (eight facings)
//	glows   small, medium, large: white, on the floor, of radius 1, 2 and 3.5
//
// # Sheets in art/ui
//
// These are anchored at the top left corner.
//
//	icons/goods      32 pixels square: things, skills, and spells on medallions
//	windows/windows  sack, chest, scroll, counter, lute; see shapedWindows
//	title/title      title, 800×600
package town
