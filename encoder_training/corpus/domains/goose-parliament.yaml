description: A party board game in which geese jostle for benches and pass silly motions.
predicates:
  seated goose bench: Goose position
  empty bench: Bench unoccupied
  in-pond goose: Goose out of the chamber
  front bench: Front bench
  has-crust goose: Bread token held
  owes goose goose: Favour owed by the first goose to the second
  tabled goose motion: Motion proposed by goose
  carried motion: Motion passed
  hoarse goose: Voice lost
actions:
  waddle-in:
    - in-pond g, empty b, not front b => seated g b, not in-pond g, not empty b
    - Enter and take a back seat.
    - Lift your goose from the pond and set it on any unoccupied bench, other than one in the front row.
  shuffle-along:
    - seated g a, empty b => seated g b, empty a, not seated g a, not empty b
    - Change seats.
    - A goose already in the chamber may hop to whichever bench has nobody on it, front or back.
  honk-off:
    - seated g a, seated v b, not hoarse g, not = g v => in-pond v, empty b, hoarse g, not seated v b
    - Scare a rival out of the chamber.
    - A seated goose in good voice honks at another. The victim flees to the pond, vacating its bench, and the honker loses its voice.
  dabble:
    - in-pond g => has-crust g, not hoarse g
    - Feed in the pond.
    - Spend a turn on the water to gain a bread token. Any sore throat is cured as well.
  bribe:
    - has-crust a, not has-crust b => has-crust b, owes b a, not has-crust a
    - Buy a favour with bread.
    - Slide your crust to a goose that has none. That goose is now in your debt.
  propose:
    - seated g b, front b, not hoarse g => tabled g m
    - Put forward a motion.
    - Only from the front row, and only if you can still speak, lay a motion card in front of your goose.
  call-vote:
    - tabled a m, owes b a, not in-pond b => carried m, not tabled a m, not owes b a
    - Call in a favour to win the vote.
    - Your proposal leaves the table and becomes law if a goose indebted to you is not off swimming. The debt is thereby cleared.
init: in-pond gus, seated hen b1, empty b2, empty b3, front b3
goal: carried more-bread
