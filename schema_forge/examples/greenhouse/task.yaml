# responses.jsonl holds sample replies that a model wrote for this example, some with deliberate faults.
# They are not recordings of an endpoint.
name: greenhouse
description: A gardener grows vegetables in the beds of a greenhouse, with a watering can that holds enough for one bed.
types: {spot: object, crop: object}
predicates:
  (gardener-at ?s - spot): the gardener stands at the spot
  (path ?from - spot ?to - spot): a path leads from the first spot to the second
  (has-tap ?s - spot): there is a tap at the spot
  (bare ?s - spot): the spot is a bed in which nothing grows
  (has-seed ?c - crop): the gardener has a packet of seed for the crop
  (sown ?c - crop ?s - spot): the crop is sown at the spot and waits for water
  (ripe ?c - crop ?s - spot): the crop is ripe at the spot
  (can-full): the watering can is full
  (in-basket ?c - crop): the crop is in the basket
actions:
  walk: The gardener walks along a path from one spot to the next.
  fill-can: Standing at a tap, the gardener fills the watering can.
  sow: The gardener sows a crop in the bare bed where they stand. This uses up the seed, and the bed is no longer bare.
  water: The gardener empties the full can over a crop that is sown where they stand. The crop is then ripe instead of sown.
  harvest: The gardener puts a crop that is ripe where they stand into the basket, which leaves the bed bare.
problems:
  - first-crop.pddl
  - one-bed.pddl
