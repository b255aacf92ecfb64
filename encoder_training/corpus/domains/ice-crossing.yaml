description: A penguin crosses drifting floes, some of which sink behind it, to bring fish to its chicks.
predicates:
  penguin-on floe: the penguin stands on the floe
  near floe floe: the floes are a hop apart
  thin floe: the floe is thin ice
  sunk floe: the floe has sunk
  seal-on floe: a seal lies on the floe
  fish-on floe: a fish lies on the floe
  beak-empty: the penguin carries nothing
  chick-on floe: a hungry chick waits on the floe
  chick-fed floe: the chick on the floe has eaten
actions:
  hop:
    - penguin-on a, near a b, not thin a, not sunk b, not seal-on b => penguin-on b, not penguin-on a
    - Hop from solid ice to a nearby floe.
    - From a floe that is not thin, the penguin hops to one close by. The target must be afloat and have no seal on it.
  hop-off-thin-ice:
    - penguin-on a, near a b, thin a, not sunk b, not seal-on b => penguin-on b, sunk a, not penguin-on a
    - Hop off a thin floe, which sinks.
    - The penguin leaves thin ice for a nearby floe that is afloat and free of seals. The floe it pushed off from goes under.
  catch-fish:
    - penguin-on f, fish-on f, beak-empty => not fish-on f, not beak-empty
    - Pick up a fish.
    - With an empty beak, the penguin snaps up the fish lying on its floe.
  bribe-seal:
    - penguin-on a, near a b, seal-on b, not beak-empty => beak-empty, not seal-on b
    - Throw the fish to get rid of a seal.
    - A penguin that carries a fish tosses it past the seal on a neighbouring floe. The seal dives after it, and the beak is empty.
  feed-chick:
    - penguin-on f, chick-on f, not beak-empty => chick-fed f, beak-empty, not chick-on f
    - Give the fish to a chick.
    - On the floe of a hungry chick, the penguin hands over what is in its beak. The chick is fed and waits no longer.
init: penguin-on f1, near f1 f2, near f2 f3, thin f2, fish-on f1, fish-on f2, seal-on f2, chick-on f3, beak-empty
goal: chick-fed f3
