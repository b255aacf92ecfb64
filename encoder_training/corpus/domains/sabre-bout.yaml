description: Two fencers contest a point on an electric piste.
predicates:
  masked fencer: the fencer wears a mask
  hooked-up fencer: the fencer's body wire is plugged into the reel
  on-guard fencer: the fencer is in the on-guard stance
  attacking fencer fencer: the first fencer is attacking the second
  priority fencer: the fencer has right of way
  score fencer count: the fencer has that many points
  succ count count: the second count is one more than the first
  carded fencer: the fencer has had a yellow card
actions:
  plug-in:
    - not hooked-up f => hooked-up f
    - connect the body wire
    - A fencer who is not yet connected clips on to the reel at the end of the piste.
  don-mask:
    - not masked f => masked f
    - put the mask on
    - After the salute, the bare-headed fencer pulls the mask down over the face.
  take-guard:
    - masked f, hooked-up f => on-guard f
    - get ready to fence
    - Masked and wired to the box, the fencer comes on guard behind the line.
  lunge:
    - on-guard a, on-guard d, not priority d => attacking a d, priority a
    - launch an attack
    - With both on guard, ?a goes for ?d and gains right of way, so long as ?d does not hold it already.
  parry-riposte:
    - attacking a d, on-guard d => attacking d a, priority d, not attacking a d, not priority a
    - block and strike back
    - The defender ?d, on guard, deflects the attack of ?a, which ends, and attacks in turn. Right of way passes from ?a to ?d.
  land-touch:
    - attacking a d, priority a, score a m, succ m n => score a n, not score a m, not attacking a d, not priority a, not on-guard a, not on-guard d
    - score a hit
    - The attacker with right of way hits and goes up one point. The referee calls halt, so the attack and its priority are over and both fencers drop their guard.
  unmask-early:
    - masked f, on-guard f => carded f, not masked f, not on-guard f
    - pull the mask off during play
    - A fencer on guard who rips off the mask breaks stance and is shown a yellow card.
init: masked ann, hooked-up ann, masked bo, score ann zero, succ zero one
goal: score ann one
