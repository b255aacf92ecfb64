description: A keeper feeds animals and cleans their enclosures.
predicates:
  keeper_at enclosure: the keeper is at the enclosure
  lives_in animal enclosure: the animal lives in the enclosure
  hungry animal: the animal wants food
  fed animal: the animal has eaten
  dangerous animal: the animal may attack
  shut_away animal: the animal is in its night den
  eats animal food: the food suits the animal
  in_bucket food: the keeper carries the food
  in_fridge food: the food is in the fridge
  mucky enclosure: the enclosure is dirty
actions:
  go_round:
    - keeper_at a => keeper_at b, not keeper_at a
    - Go from one enclosure to another.
    - The keeper is at the otters and wants to see the lions. After walking over, the keeper is at the lions and not at the otters.
  take_food:
    - in_fridge f => in_bucket f, not in_fridge f
    - Get food from the fridge.
    - Food is moved out of the fridge into the keeper's bucket.
  hand_feed:
    - keeper_at e, lives_in a e, hungry a, not dangerous a, in_bucket f, eats a f => fed a, not hungry a, not in_bucket f
    - Feed a harmless animal by hand.
    - At the enclosure of a hungry animal that is not dangerous, the keeper offers suitable food from the bucket. The food is eaten and the animal is fed rather than hungry.
  leave_food:
    - keeper_at e, lives_in a e, hungry a, shut_away a, in_bucket f, eats a f => fed a, not hungry a, not in_bucket f
    - Put out food for an animal that is shut in its den.
    - While a hungry animal is shut away, the keeper goes in its enclosure and lays out food that it likes from the bucket. That satisfies its hunger.
  shut_in:
    - keeper_at e, lives_in a e, not shut_away a => shut_away a
    - Call an animal into its den.
    - The keeper, at the animal's enclosure, lures it from the open into the night den.
  muck_out:
    - keeper_at e, mucky e, lives_in a e, shut_away a => not mucky e
    - Clean an enclosure.
    - With its resident safely in the den, the dirty enclosure where the keeper stands is hosed clean.
  let_out:
    - keeper_at e, lives_in a e, shut_away a => not shut_away a
    - Release an animal from its den.
    - The keeper opens the hatch at the enclosure, and the animal that was shut away comes out.
init: keeper_at pond, lives_in leo rocks, dangerous leo, hungry leo, eats leo beef, in_fridge beef, mucky rocks
goal: fed leo, not mucky rocks, not shut_away leo
