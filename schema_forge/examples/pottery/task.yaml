# responses.jsonl holds sample replies that a model wrote for this example, some with deliberate faults.
# They are not recordings of an endpoint. simulator.py knows a rule that this description leaves out.
name: pottery
description: A pottery turns clay into glazed pots.
types: [pot, kiln]
predicates:
  (shaped ?p - pot): the pot has been shaped
  (dry ?p - pot): the pot is dry
  (glazed ?p - pot): the pot has a coat of glaze
  (fired ?p - pot): the pot has been fired
  (hot ?k - kiln): the kiln is hot
  (swept ?k - kiln): the kiln has been swept
actions:
  (shape ?p - pot): Shape a new pot on the wheel.
  (air ?p - pot): Leave a shaped pot on the rack until it is dry.
  (glaze ?p - pot): Dip a shaped pot in glaze.
  (sweep ?k - kiln): Sweep a kiln while it is cold.
  (light ?k - kiln): Light a cold kiln, which makes it hot.
  (fire ?p - pot ?k - kiln): Fire a glazed pot in a hot kiln.
problems:
  - one-mug.pddl
