description: Acrobats climb on each other's shoulders.
predicates:
  grounded acrobat mat: the acrobat stands on the mat
  rides acrobat acrobat: the first acrobat stands on the shoulders of the second
  unburdened acrobat: nobody stands on the acrobat
  lighter acrobat acrobat: the first acrobat weighs less than the second
  braced acrobat: the acrobat has locked their stance
  abuts mat mat: the first mat touches the second
  chalked acrobat: the acrobat has chalk on their hands
actions:
  mount:
    - grounded a m, grounded b m, lighter a b, unburdened a, unburdened b, braced b => rides a b, not grounded a m, not unburdened b
    - Climb on someone's shoulders.
    - An acrobat climbs onto a heavier, braced partner standing on the same mat. Neither may have anyone on their shoulders. The climber is then off the mat and standing on the partner, who now bears a load.
  dismount:
    - rides a b, grounded b m, unburdened a => grounded a m, unburdened b, not rides a b, not braced b
    - Step down.
    - An acrobat with nobody above them steps off the shoulders of a partner who stands on a mat, and lands on that same mat. The partner is relieved of the load and relaxes, so is no longer braced.
  leap-off:
    - rides a b, grounded b m, abuts m n, unburdened a => grounded a n, unburdened b, not rides a b
    - Jump down to the next mat.
    - Flyer ?a, carrying nobody, jumps from the shoulders of ?b, who stands on mat ?m, to a mat ?n that ?m touches. Afterwards ?a stands on ?n rather than on ?b, and ?b has nobody on top but keeps their stance.
  cross-over:
    - rides a b, unburdened c, braced c, lighter a c, chalked a => rides a c, unburdened b, not rides a b, not unburdened c
    - Move to another base's shoulders.
    - Imagine a flyer with chalked hands vaulting from one base to another. The new base must be braced, heavier than the flyer and carrying nobody. As a result the flyer stands on the new base, who is loaded, and has left the old one, who is not.
  walk-loaded:
    - rides a b, grounded b m, abuts m n, braced b => grounded b n, not grounded b m, not braced b
    - Walk with someone on top.
    - A braced base with a flyer on their shoulders walks from their mat to one that it touches. The base is on the new mat and off the old, and walking undoes the locked stance. The flyer stays up throughout.
  spot:
    - grounded a m, grounded b m, unburdened a, not = a b, not braced b => braced b
    - Help a partner brace.
    - One acrobat, who has nobody on their shoulders, corrects the footing of a different acrobat on the same mat who is not yet braced. The second acrobat is braced afterwards. The helper's own stance is not changed by this.
init: grounded fay m1, grounded gus m1, lighter fay gus, unburdened fay, unburdened gus
goal: rides fay gus
