description: A puzzle video game whose heroes are blobs of slime in a kitchen after dark.
predicates:
  in blob spot: Blob location
  dormant blob: Blob not yet spawned
  large blob: Big size
  path spot spot: Open floor from the first spot to the second
  grate spot spot: Grating from the first spot to the second
  jam spot: Jam puddle
  button spot: Floor switch
  pressed spot: Switch activated
  sticky blob: Sticky coating
actions:
  ooze:
    - in b a, path a c => in b c, not in b a
    - Slide across the floor.
    - Moves ?b from ?a to ?c over open floor. Works for slimes of any size, sticky or not.
  squeeze:
    - in b a, grate a c, not large b => in b c, not in b a, not sticky b
    - Slip through a grate.
    - A small ?b pours itself through the bars from ?a to ?c, which scrape off any sticky coat.
  split:
    - in a s, large a, dormant b => in b s, not large a, not dormant b
    - Divide in two.
    - Big slime ?a shrinks and buds off the unspawned ?b, which appears beside it at ?s.
  fuse:
    - in a s, in b s, not large a, not large b, not = a b => large a, dormant b, not in b s
    - Merge two little slimes.
    - Where two small slimes share ?s, ?a swallows ?b and becomes big; ?b vanishes until it is spawned again.
  eat-jam:
    - in b s, jam s, not large b => large b, sticky b, not jam s
    - Gobble up the jam.
    - Little ?b licks the puddle at ?s clean away, swelling to full size and turning tacky.
  press:
    - in b s, button s, large b => pressed s
    - Weigh down a switch.
    - The switch at ?s clicks on under ?b, if ?b is heavy enough. Small slimes have no effect.
init: in goo s1, large goo, dormant dab, grate s1 s2, button s2
goal: pressed s2
