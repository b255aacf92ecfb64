description: How to make sushi rolls at home.
types: {ingredient: rice vinegar nori salmon roll, utensil: sieve pot mat knife}
predicates:
  chef-by counter: the chef is by the counter
  sink-by counter: the counter has a sink
  hob-by counter: the counter has a hob
  stocked ingredient: the chef has the ingredient
  wields utensil: the chef has the utensil
  washed ingredient: the ingredient has been washed
  cooked ingredient: the ingredient has been cooked
  seasoned ingredient: the ingredient is seasoned
  cut-up ingredient: the ingredient is in pieces
  moist utensil: the utensil is wet
actions:
  sidestep:
    - chef-by a => chef-by b, not chef-by a
    - move along the kitchen
    - The chef leaves one counter for another.
  wash-rice:
    - chef-by c, sink-by c, stocked rice, wields sieve => washed rice, moist sieve
    - rinse the rice
    - At the sink, run water through the rice in a sieve until it comes out clear. The sieve gets wet, of course.
  steam-rice:
    - chef-by c, hob-by c, stocked rice, washed rice, wields pot, not cooked rice => cooked rice
    - cook the rice
    - Raw rice that has been rinsed is simmered in a pot on the hob until tender.
  season-rice:
    - stocked rice, cooked rice, stocked vinegar => seasoned rice, not stocked vinegar
    - fold vinegar into the rice
    - Sprinkle all the vinegar over the cooked rice while fanning it.
  slice-fish:
    - stocked salmon, wields knife => cut-up salmon
    - cut the salmon into strips
    - The knife is drawn through the salmon to give long strips. The fish stays raw.
  roll-up:
    - stocked rice, seasoned rice, stocked nori, stocked salmon, cut-up salmon, wields mat => stocked roll, not stocked rice, not stocked nori, not stocked salmon
    - roll the sushi
    - On the bamboo mat, seaweed is wrapped round vinegared rice and strips of salmon. All three foods are used up and you get a roll.
  wet-blade:
    - chef-by c, sink-by c, wields knife => moist knife
    - wet the knife
    - Pass the blade under the tap so that rice will not cling to it.
  slice-roll:
    - stocked roll, wields knife, moist knife => cut-up roll, not moist knife
    - cut the roll into pieces
    - A damp knife divides the roll into eight, and is dry again by the last cut.
init: chef-by left, sink-by left, hob-by right, stocked rice1, stocked vinegar1, stocked nori1, stocked salmon1, wields sieve1, wields pot1, wields mat1, wields knife1
goal: cut-up roll1
