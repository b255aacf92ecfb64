description: Birds move eggs among the nests of a reed bed. A nest holds one egg.
predicates:
  perch bird nest: the bird is at the nest
  lies egg nest: the egg is in the nest
  bare nest: the nest has no egg
  beak bird egg: the bird carries the egg
  unladen bird: the bird carries nothing
  downwind nest nest: the second nest is just downwind of the first
  guarded nest: the nest's owner is watching
actions:
  filch:
    - perch b n, lies e n, unladen b, not guarded n => beak b e, bare n, not lies e n, not unladen b
    - Take an egg.
    - A bird carrying nothing lifts the egg from the nest where it is perched, provided the owner is not watching. As a result the egg is in its beak, the bird is laden, and the nest is left bare.
  deposit:
    - perch b n, beak b e, bare n => lies e n, unladen b, guarded n, not beak b e, not bare n
    - Leave an egg in an empty nest.
    - A bird puts the egg from its beak into the bare nest where it is perched. The nest has an egg again, which its owner begins to watch, and the bird is carrying nothing.
  switch:
    - perch b n, beak b e, lies f n, not guarded n => lies e n, beak b f, not beak b e, not lies f n
    - Swap eggs.
    - At the unwatched nest ?n, bird ?b exchanges the egg ?e in its beak for the egg ?f lying there. Afterwards ?e is in the nest and ?f in the beak, and neither is where it was.
  glide:
    - perch b m, downwind m n, beak b e, not guarded n => perch b n, not perch b m
    - Carry an egg downwind.
    - A bird with an egg in its beak glides from its nest to the one just downwind, whose owner must not be watching. It is then perched there and gone from the first nest, and still has the egg.
  beat-upwind:
    - perch b n, downwind m n, unladen b => perch b m, not perch b n, not guarded n
    - Fly upwind.
    - Imagine flapping noisily against the wind, which only a bird carrying nothing can do. It leaves its nest for the one just upwind. The owner of the nest it left gives chase, so that nest is unwatched.
  heave-over:
    - perch b m, lies e m, downwind m n, bare n => lies e n, bare m, not lies e m, not bare n
    - Roll an egg into the next nest.
    - A bird shoulders the egg out of the nest where it is perched, and the wind drops it in the bare nest just downwind. The first nest becomes bare and the second does not stay so. The bird remains behind.
init: perch cu n1, lies e1 n1, unladen cu, downwind n1 n2, bare n2
goal: lies e1 n2, guarded n2
