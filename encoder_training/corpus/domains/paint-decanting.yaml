description: A signwriter measures paint between tins a gill at a time with ladles.
predicates:
  level tin mark: the paint in the tin reaches the mark
  up mark mark: the second mark is just above the first
  lidded tin: the tin has its lid on
  charged ladle: the ladle is full
  dirty ladle: the ladle needs wiping
  on tin bench: the tin is on the bench
  zero mark: the mark means empty
actions:
  draw:
    - level t h, up l h, not lidded t, not charged d, not dirty d => level t l, charged d, not level t h
    - Ladle paint out.
    - Dip an empty, clean ladle in a tin whose lid is off. The paint sinks from the mark it was at to the mark just below, and the ladle comes out full. There has to be such a lower mark, so an empty tin will not do.
  tip:
    - level t l, up l h, not lidded t, charged d => level t h, dirty d, not level t l, not charged d
    - Ladle paint in.
    - Empty a full ladle into an uncovered tin. The paint rises from its present mark to the one just above it. The ladle is no longer full and needs wiping before it can be used to draw any more paint.
  pour:
    - level a h, up l h, level b m, up m n, not = a b => level a l, level b n, not level a h, not level b m
    - Pour a gill between tins.
    - One gill runs through the spout of tin ?a into a different tin ?b. The level of ?a goes from ?h to the mark ?l just below, and that of ?b goes from ?m to the mark ?n just above. The old levels cease to hold.
  empty-into:
    - level a m, level b z, zero z, not lidded a, not lidded b => level b m, level a z, not level a m, not level b z
    - Tip everything into an empty tin.
    - Imagine upending one tin over another. Provided both lids are off and the receiving tin is at the empty mark, all the paint goes across. As a result the receiver stands at the mark the source had, and the source at the empty mark, replacing their earlier levels.
  move-lid:
    - lidded a, not lidded b, on a s, on b s => lidded b, not lidded a
    - Put one tin's lid on another.
    - Lids are scarce, so the signwriter prises the lid from a covered tin and presses it on an uncovered one. Both tins must be on the same bench. The first tin is left open and the second is now covered.
  exchange-tins:
    - on a s, on b t, lidded a, lidded b, not = s t => on a t, on b s, not on a s, not on b t
    - Swap tins between benches.
    - Two tins on different benches are carried over to each other's places. To avoid spills, both must have their lids on. Each tin ends up on the other bench and is gone from its own, with its paint level unchanged.
init: level red m1, level pot m0, up m0 m1, zero m0, lidded red, on red b1, on spare b1
goal: level pot m1, lidded spare
