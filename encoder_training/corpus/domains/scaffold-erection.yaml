description: Scaffolders raise a tube scaffold one lift at a time. Nobody may build, board or strip anything unless clipped on with a harness.
predicates:
  standing_on worker lift: True if the worker is on the lift
  next_up lift lift: True if the second lift is directly above the first
  erected lift: True if the tubes of the lift are in place
  boarded lift: True if the lift has a deck of planks
  clipped worker: True if the worker's harness is attached
  tied_in lift: True if the lift is anchored to the wall
  tagged lift: True if the lift has passed inspection
  netted lift: True if debris netting hangs on the lift
actions:
  clip_on:
    - not clipped w => clipped w
    - attach the safety line
    - A scaffolder who is not yet secured snaps the lanyard hook over a ledger.
  raise_lift:
    - standing_on w a, next_up a b, clipped w, not erected b => erected b
    - build the next storey
    - Worker ?w, standing on ?lower, fixes the standards and ledgers of ?upper, the level right above, which does not exist yet.
  lay_boards:
    - standing_on w a, next_up a b, erected b, clipped w => boarded b
    - put planks on the level above
    - From ?lower, ?w slides planks over the finished tubework of ?upper, giving it a deck.
  climb:
    - standing_on w a, next_up a b, boarded b => standing_on w b, not standing_on w a
    - go up one level
    - Takes ?w up the ladder from ?from to ?to, which must be the next level and have a floor to step on.
  descend:
    - standing_on w b, next_up a b => standing_on w a, not standing_on w b
    - go down one level
    - Takes ?w from ?from to the level ?to immediately beneath it. ?w is no longer on ?from.
  anchor:
    - standing_on w l, clipped w => tied_in l
    - fix the scaffold to the wall
    - Ring bolts are drilled into the brickwork and coupled to the level where ?w is standing.
  strip_boards:
    - standing_on w a, next_up a b, boarded b, clipped w => not boarded b, not tagged b
    - take the planks off overhead
    - Working from ?lower, ?w hands down the decking of ?upper. Any inspection that ?upper has passed becomes void.
  inspect:
    - boarded l, tied_in l => tagged l
    - sign off a level
    - A level that is both decked and anchored receives the green tag.
init: standing_on joe l0, next_up l0 l1, erected l0, boarded l0
goal: tagged l1
