description: A dog and its handler run an agility course.
predicates:
  dog-before dog obstacle: True if the dog is lined up at the obstacle
  then obstacle obstacle: True if the second obstacle follows the first
  is-jump obstacle: True if the obstacle is a hurdle
  is-tunnel obstacle: True if the obstacle is a tunnel
  pole-up obstacle: True if the hurdle's pole is in its cups
  leashed dog: True if the dog is on the leash
  focused dog: True if the dog is attending to its handler
  faulted dog: True if the dog has penalty points
actions:
  unclip:
    - leashed d => not leashed d
    - let the dog off the lead
    - The handler slips the leash off and the dog is loose.
  call-name:
    - not focused d => focused d
    - get the dog's attention
    - A distracted dog hears its name and looks back to the handler.
  clear-jump:
    - dog-before d a, then a b, is-jump a, pole-up a, focused d, not leashed d => dog-before d b, not dog-before d a
    - jump the hurdle cleanly
    - An attentive dog, running free, sails over hurdle ?a without touching its raised pole and lands facing the next obstacle ?b.
  knock-jump:
    - dog-before d a, then a b, is-jump a, pole-up a, not focused d, not leashed d => dog-before d b, faulted d, not dog-before d a, not pole-up a
    - crash through the hurdle
    - A loose dog whose mind is elsewhere clips the pole and brings it down. It gets on to the following obstacle, but with five faults.
  run-tunnel:
    - dog-before d a, then a b, is-tunnel a, not leashed d => dog-before d b, not dog-before d a, not focused d
    - go through the tunnel
    - Off the lead, the dog shoots through the tunnel towards the next obstacle and loses track of its handler in the dark.
  reset-pole:
    - is-jump o, not pole-up o => pole-up o
    - put the pole back
    - A ring steward replaces the fallen pole of a hurdle. Penalties already given still stand.
init: dog-before fly o1, leashed fly, is-tunnel o1, is-jump o2, then o1 o2, then o2 o3
goal: dog-before fly o3, not faulted fly
