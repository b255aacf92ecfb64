description: A turn-based video game of wind-up robots fighting in a toy box.
predicates:
  spring bot level: the robot's spring is wound to the level
  one-less level level: the second level is one below the first
  guarding bot: the robot has its tin shield raised
  toppled bot: the robot lies on its back
  jammed bot: the robot's gears are stuck
  allies bot bot: the first robot is on the same team as the second
  has-oil bot: the robot carries an oil can
  scrapped bot: the robot is out of the match
actions:
  wind:
    - spring b lo, one-less hi lo, not jammed b => spring b hi, not spring b lo
    - Wind up a notch.
    - Raises the tension of the robot's spring by one level. Unavailable while its gears are stuck.
  raise-shield:
    - not toppled b, not guarding b => guarding b
    - Block.
    - An upright robot whose shield is down lifts it. This has no spring cost.
  shove:
    - spring a hi, one-less hi lo, not toppled a, not guarding t, not = a t => toppled t, spring a lo, not spring a hi
    - Knock an enemy over.
    - Costs the attacker one level of spring. The attacker must be standing and the target unshielded. The target ends up on its back.
  throw-grit:
    - guarding t, not toppled a, not = a t => jammed t, not guarding t
    - Break a guard with sand.
    - A standing robot flings grit at one that is blocking. The target's shield drops and its gears seize.
  oil-ally:
    - has-oil a, allies a b, jammed b => not jammed b, not has-oil a
    - Free a teammate's gears.
    - The helper empties its only can into a seized robot of its own team, which runs smoothly again.
  get-up:
    - toppled b, spring b hi, one-less hi lo, not scrapped b => spring b lo, not toppled b, not spring b hi
    - Stand back up.
    - A fallen robot that is still in the match rights itself at a cost of one level of spring.
  stomp:
    - toppled t, not toppled a, not allies a t => scrapped t
    - Finish off a fallen foe.
    - A robot on its feet jumps on a floored robot that is no teammate, eliminating it from the match.
init: spring red l0, one-less l1 l0, guarding blue
goal: scrapped blue
