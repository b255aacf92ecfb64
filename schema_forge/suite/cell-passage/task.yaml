name: cell-passage
description: Tissue culture room, adherent lines. All open-flask work happens in the hood, one line at
  a time, and it gets wiped down between lines. Please stop leaving tips in the sink.
types:
  flask: object
  line: object
  aliquot: object
predicates:
  (holds ?f - flask ?l - line): ''
  (unused ?f - flask): new flask
  (in-hood ?f - flask): ''
  (incubating ?f - flask): ''
  (confluent ?f - flask): ''
  (rinsed ?f - flask): ''
  (detached ?f - flask): ''
  (hood-clean): ''
  (hood-for ?l - line): hood is set up for this line
  (warm ?m - aliquot): ''
  (full ?m - aliquot): medium aliquot not used yet
actions:
  wipe-hood: ethanol everywhere, nothing inside
  set-up-hood: ''
  bring-in: flask from incubator to hood
  warm-medium: water bath
  rinse: PBS. Serum kills trypsin.
  trypsinise: only when they've filled the flask
  split: Seed a new flask, using an aliquot. Both flasks end up in fresh medium, left in the hood to settle.
  put-back: never in trypsin
  grow: couple of days
problems:
- monday.pddl
- two-lines.pddl
- expand.pddl
