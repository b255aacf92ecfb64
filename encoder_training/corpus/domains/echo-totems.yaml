description: A solitaire game of carved totems that hand a single drumbeat to one another. A muffled totem can never receive the beat.
predicates:
  has-beat totem: True if the totem holds the beat
  faces totem totem: True if the first totem looks at the second
  muffled totem: True if moss covers the totem
  twin totem totem: True if the first totem is carved like the second
  awake totem: True if the totem's eyes are open
  rooted totem: True if the totem cannot be turned
  painted totem: True if the totem is decorated
actions:
  swivel:
    - faces t a, not rooted t, not = a b, not = t b => faces t b, not faces t a
    - Turn a totem.
    - Twist any totem that isn't fixed in the ground, so that it looks away from one of its fellows and at another.
  call:
    - has-beat a, faces a b, not muffled b => has-beat b, not has-beat a
    - Send the beat forward.
    - The totem with the beat throws it to the one it is looking at.
  answer:
    - has-beat a, faces b a, awake b, not muffled b => has-beat b, not has-beat a
    - Pull the beat backward.
    - An open-eyed totem that is staring at the holder of the beat snatches it away.
  resonate:
    - has-beat a, twin a b, not muffled b => has-beat b, muffled a, not has-beat a
    - Jump the beat to a lookalike.
    - The beat leaps to a totem with the same carving, whichever way they are turned. Moss grows over the one it left.
  shake-moss:
    - has-beat a, awake a, faces a b, muffled b => not muffled b, not awake a
    - Shake the moss off a totem.
    - A wakeful totem holding the beat booms at the overgrown one in its gaze and strips it bare. It then falls asleep, keeping the beat.
  rouse:
    - has-beat t, not awake t => awake t, rooted t
    - Wake a totem.
    - A sleeping totem opens its eyes while the beat is in it. From then on it is fixed and cannot be turned.
init: has-beat owl, faces owl elk, muffled bear
goal: awake bear
