description: An operator sets faders on a lighting desk.
predicates:
  set fader notch: the fader is at the notch
  above notch notch: the first notch is one above the second
  finger hand fader: the hand rests on the fader
  right-of fader fader: the first fader is just right of the second
  ganged fader fader: the first fader drags the second with it
  taped fader: the fader is taped in place
  covered fader: a hand is on the fader
actions:
  nudge-up:
    - finger h f, set f a, above b a, not taped f => set f b, not set f a
    - Raise a fader.
    - The hand resting on a fader pushes it from its present notch to the one above, provided the fader is not taped in place. As a result it is at the higher notch and not the lower. The hand stays on it.
  nudge-down:
    - finger h f, set f a, above a b, not taped f => set f b, not set f a
    - Lower a fader.
    - Hand ?h, resting on the untaped fader ?f, pulls it from notch ?a to the notch ?b one below. Afterwards ?f is set to ?b and no longer to ?a. No other fader is affected.
  raise-gang:
    - ganged f g, covered f, set f a, set g a, above b a => set f b, set g b, not set f a, not set g a
    - Raise two linked faders.
    - A fader with a hand on it is raised one notch and drags along the fader ganged to it. Both must start at the same notch, and both leave it for the one above. Tape does not stop them.
  cross-fade:
    - set f a, set g b, above a b, covered f, covered g => set f b, set g a, not set f a, not set g b
    - Fade one down and another up.
    - Imagine two faders, each under a hand, one set a notch above the other. The higher comes down as the lower goes up. They finish at each other's notches and are no longer at their own.
  reach-right:
    - finger h f, right-of g f, not covered g => finger h g, covered g, not finger h f, not covered f
    - Move a hand to the right.
    - A hand lifts from its fader and settles on the one just to the right, which must have no hand on it yet. The new fader is covered and the old one is uncovered. Neither changes its notch.
  link:
    - right-of g f, set f a, set g a, not taped g, not ganged f g => ganged f g
    - Link neighbouring faders.
    - A fader is clipped to the one just on its right, so that it will drag that one along. They must be at the same notch and not yet ganged, and the right-hand one must not be taped.
init: finger h1 f1, covered f1, right-of f2 f1, set f1 n0, set f2 n0, above n1 n0
goal: set f2 n1
