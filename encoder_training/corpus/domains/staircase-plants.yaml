description: A tenant moves potted plants between the steps of a staircase, one to a step.
predicates:
  on pot step: the pot stands on the step
  free step: the step has no pot
  rises step step: the second step is just above the first
  stands person step: the person is on the step
  hugging person pot: the person carries the pot
  hands-free person: the person carries nothing
  heavy pot: the pot is heavy
actions:
  lift-light:
    - stands p s, on x s, hands-free p, not heavy x => hugging p x, free s, not on x s, not hands-free p
    - Pick up a small pot.
    - A person with free hands picks up the pot on the step where they stand, provided it is not heavy. As a result they are carrying it and their hands are full, while the step has lost its pot and is free.
  lift-from-below:
    - stands p s, rises s t, on x t, hands-free p => hugging p x, free t, not on x t, not hands-free p
    - Take the pot from the step above.
    - Any pot, even a heavy one, can be taken by an empty-handed person standing one step below it. The pot leaves its step, which becomes free, and is carried by the person, whose hands are now occupied.
  set-down:
    - stands p s, hugging p x, free s => on x s, hands-free p, not hugging p x, not free s
    - Put the pot down.
    - Person ?p puts the pot ?x they are carrying on the step ?s where they stand, which must have no pot yet. Afterwards ?x is on ?s, the step is not free, and ?p carries nothing.
  carry-up:
    - stands p s, rises s t, hugging p x, free t => stands p t, not stands p s
    - Climb a step with a pot.
    - Someone carrying a pot climbs from their step to the one just above. Since they cannot see their feet, that step must have no pot on it. They end up on the upper step and off the lower, still carrying.
  pass-down:
    - stands p t, stands q s, rises s t, hugging p x, hands-free q => hugging q x, hands-free p, not hugging p x, not hands-free q
    - Hand a pot downstairs.
    - Imagine two people on consecutive steps. The upper one hands the pot they carry to the lower one, who must be empty-handed. The lower person is then carrying it with full hands, and the upper is rid of it and has hands free.
  bump-down:
    - stands p t, on x t, rises s t, free s => on x s, free t, not on x t, not free s
    - Slide a pot down one step.
    - With one foot, a person shoves the pot on their own step down to the step just below, which must be free. The lower step now has the pot and the upper one is free. No hands are needed, and the person stays put.
init: stands al s1, on fern s1, hands-free al, rises s1 s2, free s2
goal: on fern s2
