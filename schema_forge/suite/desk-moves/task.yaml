name: desk-moves
description: Facilities, reshuffle weekend. One person per desk. Crates are hired and we have hardly any.
types:
  person: object
  desk: object
  crate: object
predicates:
  (sits ?p - person ?d - desk): their desk on the floor plan
  (unclaimed ?d - desk): ''
  (things-on ?p - person ?d - desk): ''
  (packed ?p - person ?c - crate): ''
  (crate-empty ?c - crate): ''
  (crate-by ?c - crate ?d - desk): ''
  (wiped ?d - desk): ''
  (phone ?p - person ?d - desk): their extension rings here
actions:
  pack: ''
  wheel: crate from desk to desk, full or not
  release-desk: once they've cleared it
  clean: cleaners only touch desks that are nobody's
  allocate: Nobody gets two desks, or a dirty one. It counts as used from then on.
  unpack: ''
  repatch: extension follows the person
problems:
- window-seat.pddl
- swap.pddl
- one-crate.pddl
