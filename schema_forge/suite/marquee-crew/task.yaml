name: marquee-crew
description: Wedding marquees. Scan before anything goes in the ground (ask Dave about the gas main).
  Nothing goes inside until the roof's on, and it's floor, then furniture. Taking down is the same backwards.
types:
  marquee: object
  pitch: object
predicates:
  (on-lorry ?m - marquee): ''
  (pitch-clear ?p - pitch): ''
  (scanned ?p - pitch): ''
  (framed ?m - marquee ?p - pitch): ''
  (staked ?m - marquee): ''
  (roofed ?m - marquee): ''
  (floored ?m - marquee): ''
  (furnished ?m - marquee): ''
actions:
  scan: ''
  raise-frame: off the lorry and up
  stake: ''
  pull-roof: An unstaked frame with a roof on is a kite.
  lay-floor: ''
  furnish: tables, chairs, bar
  clear-furniture: ''
  lift-floor: ''
  drop-roof: ''
  pull-stakes: ''
  strike: frame down and loaded
problems:
- saturday.pddl
- bride-changed-her-mind.pddl
- changeover.pddl
