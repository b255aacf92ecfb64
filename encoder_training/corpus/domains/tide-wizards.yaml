description: Two wizards duel on sandbars in a tabletop game. Every spell needs the caster to hold a pearl, and uses that pearl up. Wading and digging are not spells.
predicates:
  stands wizard bar: the wizard is on the sandbar
  adjoins bar bar: the first sandbar touches the second
  flooded bar: the sandbar is under water
  pearl wizard: the wizard holds a pearl
  oyster bar: an oyster lies on the sandbar
  shielded wizard: a bubble protects the wizard
  soaked wizard: the wizard has been drenched
  castle wizard bar: the wizard has a sandcastle on the sandbar
actions:
  wade:
    - stands w a, adjoins a b, not flooded b => stands w b, not stands w a
    - Step to the next sandbar.
    - Move your pawn - one touching sandbar only - it has to be dry - doesn't matter who else is on it.
  dig:
    - stands w b, oyster b, not pearl w => pearl w, not oyster b
    - Open an oyster.
    - Oyster on your space - your hand empty - discard the oyster - take a pearl.
  cast-ebb:
    - pearl w, flooded b => not flooded b, not pearl w
    - Magic the water off a sandbar.
    - Spell - choose any submerged sandbar, at any distance - it rises dry from the sea.
  cast-bubble:
    - pearl w, not shielded w => shielded w, not pearl w
    - Conjure a shield.
    - Spell - only if you're unprotected - put the clear dome over your own pawn.
  cast-wave:
    - pearl w, stands w a, stands v b, adjoins a b, not shielded v => flooded b, soaked v, not pearl w
    - Drench a neighbouring rival.
    - Spell - target is on a sandbar touching yours - has no bubble - their sandbar goes under and they are wet through.
  cast-needle:
    - pearl w, shielded v, not = w v => not shielded v, not pearl w
    - Pop a rival's bubble.
    - Spell - pick another wizard who is protected - off comes their dome - yours is unaffected.
  cast-castle:
    - pearl w, stands w b, not flooded b, not soaked w => castle w b, not pearl w
    - Raise a sandcastle by magic.
    - Spell - both you and the ground under you must be dry - place one of your castles there.
init: stands mer s1, pearl mer, adjoins s1 s2, flooded s2, oyster s2
goal: castle mer s2
