description: In a teaching game, atoms pass quanta of energy and single electrons.
predicates:
  energy atom level: the atom is at the energy level
  above level level: the first level is directly above the second
  near atom atom: the first atom is beside the second
  ready photon: the photon is in flight
  holds atom electron: the atom has the electron
  ionised atom: the atom lacks an electron
  summit level: the level is the highest
actions:
  absorb:
    - energy a l, above h l, ready p, not ionised a => energy a h, not energy a l, not ready p
    - An atom takes in light.
    - An atom that is not ionised swallows a photon in flight and jumps from its present energy level to the one directly above. It is no longer at the lower level, and the photon is no longer in flight.
  emit:
    - energy a h, above h l, not ready p, not ionised a => energy a l, ready p, not energy a h
    - An atom gives off light.
    - An atom that is not ionised falls from its present energy level to the one directly below. In doing so it launches a photon which was not in flight before and now is. The atom keeps its electrons.
  resonate:
    - near a b, energy a h, energy b l, above h l => energy a l, energy b h, not energy a h, not energy b l
    - Neighbours trade energy.
    - Atom ?a at level ?h is beside atom ?b at level ?l, with ?h directly above ?l. They exchange levels, so ?a drops from ?h to ?l and ?b rises from ?l to ?h. No photon is involved.
  donate:
    - near a b, holds a e, ionised b, not ionised a => holds b e, ionised a, not holds a e, not ionised b
    - Give an electron to an ion.
    - Imagine a neutral atom beside an ionised one. The action lets the neutral atom hand over an electron that it has. As a result the receiver has the electron and is neutral, while the donor has lost it and is ionised.
  eject:
    - energy a h, summit h, holds a e, ready p => ionised a, not holds a e, not ready p
    - Knock an electron out.
    - A photon in flight strikes an atom that is at the highest energy level and knocks away one of its electrons. The photon is used up, and the atom, without that electron, is ionised. Its energy level stays the same.
  exchange:
    - near a b, holds a e, holds b f, not = e f => holds a f, holds b e, not holds a e, not holds b f
    - Neighbours swap electrons.
    - An atom and the atom it is beside trade two distinct electrons, one from each. Each atom gives up the electron it had and gains the other. Neither becomes ionised, and their energy levels play no part.
init: energy a1 l0, energy a2 l0, above l1 l0, ready p1, near a1 a2, ionised a2, summit l1
goal: energy a2 l1
