description: Cyclists take turns in the wind and share bottles.
predicates:
  drafts rider rider: the first rider is on the wheel of the second
  front rider: the rider is in the wind at the head of the line
  rear rider: the rider is at the tail
  legs rider level: the rider has that much energy
  less level level: the first level is one below the second
  has rider bottle: the rider carries the bottle
  cage-free rider: the rider's bottle cage is empty
actions:
  pull:
    - front a, drafts b a, legs a h, less l h => legs a l, not legs a h
    - Do a turn on the front.
    - The rider at the head of the line tows the rider on their wheel for a mile. This costs the leader one level of energy, so the present level is replaced by the one below. The follower's energy and the order are unchanged.
  shelter:
    - drafts b a, not front b, legs b l, less l h => legs b h, not legs b l
    - Recover in the slipstream.
    - A rider who is on another's wheel, and is not at the head of the line, eases off and recovers. The sheltered rider's energy goes from its present level to the level one above. The rider in front gains nothing from this.
  peel-off:
    - front a, drafts b a, rear t => front b, drafts a t, rear a, not front a, not drafts b a, not rear t
    - The leader drops to the back.
    - Leader ?a swings aside and drifts back onto the wheel of the tail rider ?t. Rider ?b, who was drafting ?a, stops doing so and takes over the front from ?a. The tail is now ?a and no longer ?t.
  bottle-forward:
    - drafts b a, has b x, cage-free a => has a x, cage-free b, not has b x, not cage-free a
    - Hand a bottle up the line.
    - A rider reaches forward and gives their bottle to the rider whose wheel they are on, provided that rider's cage is empty. As a result the one ahead carries the bottle and has a full cage, and the one behind is without it and has an empty cage.
  bottle-backward:
    - drafts b a, has a x, cage-free b, not front a => has b x, cage-free a, not has a x, not cage-free b
    - Hand a bottle down the line.
    - A rider who is not at the head of the line gives their bottle to the rider drafting them, whose cage must be empty. The follower then carries it, filling that cage, and the giver no longer has it and has an empty cage.
  drink:
    - has a x, legs a l, less l h => legs a h, cage-free a, not legs a l, not has a x
    - Drain a bottle.
    - Imagine a thirsty rider emptying the bottle they carry and tossing it to the roadside. Their energy climbs from its present level to the next, provided there is one. The bottle is gone and their cage is empty. Any place in the line will do.
init: front al, drafts bo al, rear bo, has bo b1, cage-free al, legs al l0, less l0 l1
goal: legs al l1, front bo
