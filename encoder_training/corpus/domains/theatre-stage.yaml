description: Stagehands change scenery between acts.
predicates:
  in-wings prop: the prop waits at the side
  on-stage prop mark: the prop stands on the mark
  mark-clear mark: nothing stands on the mark
  heavy prop: the prop takes two people to move
  on-call stagehand: the stagehand is available
  curtain-down: the curtain is closed
  needed prop act: the act uses the prop
  performed act: the act has been played
actions:
  drop-curtain:
    - not curtain-down => curtain-down
    - Bring the curtain down.
    - The raised curtain falls and hides the stage.
  raise-curtain:
    - curtain-down => not curtain-down
    - Take the curtain up.
    - The closed curtain is lifted.
  set-light-prop:
    - curtain-down, on-call s, in-wings p, mark-clear m, not heavy p => on-stage p m, not in-wings p, not mark-clear m
    - One stagehand carries a light prop on.
    - Behind the closed curtain, an available stagehand brings a prop that is not heavy from the wings to a clear mark.
  set-heavy-prop:
    - curtain-down, on-call s, on-call t, not = s t, in-wings p, mark-clear m, heavy p => on-stage p m, not in-wings p, not mark-clear m
    - Two stagehands carry a heavy prop on.
    - A heavy prop needs two different stagehands who are both on call. With the curtain down they move it out of the wings, on to a mark where nothing stands.
  strike-prop:
    - curtain-down, on-stage p m => in-wings p, mark-clear m, not on-stage p m
    - Take a prop off the stage.
    - While the curtain is down, a prop goes back to the wings and its mark is clear.
  perform:
    - needed p a, on-stage p m, not curtain-down => performed a
    - Play an act.
    - With the curtain up and the prop that it needs on stage, the act is performed.
init: in-wings throne, heavy throne, on-stage stool centre, on-call al, on-call bo, needed throne finale
goal: performed finale
