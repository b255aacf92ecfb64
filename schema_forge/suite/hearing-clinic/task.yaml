name: hearing-clinic
description: Adult hearing aid pathway. Wax has to be out before tests or impressions. There is one booth.
types:
  patient: object
  aid: object
predicates:
  (examined ?p - patient): ''
  (wax ?p - patient): ''
  (in-booth ?p - patient): ''
  (booth-free): ''
  (audiogram ?p - patient): ''
  (impression ?p - patient): ''
  (mould ?p - patient): back from the lab
  (boxed ?a - aid): in the stock cupboard
  (set-for ?a - aid ?p - patient): ''
  (wearing ?p - patient ?a - aid): ''
  (verified ?p - patient): ''
actions:
  otoscopy: Look in the ears. Always the first thing, before anything goes in or on them.
  microsuction: ''
  enter-booth: ''
  leave-booth: ''
  test-hearing: pure tones
  take-impression: at the chair, no room in the booth
  order-mould: send it off
  program: one from stock, to their loss
  fit: chair again
  real-ear-check: in the booth with the aid in
problems:
- new-referral.pddl
- overrunning.pddl
- full-list.pddl
