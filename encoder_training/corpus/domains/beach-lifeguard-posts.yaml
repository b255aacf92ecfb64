description: Lifeguards rotate round beach posts and share radios.
predicates:
  posted guard post: the guard is at the post
  unwatched post: the post has no guard
  north post post: the second post is the next one north of the first
  on-break guard: the guard is resting
  carries guard radio: the guard has the radio
  no-radio guard: the guard has no radio
  red-flag post: the water at the post is dangerous
actions:
  walk-north:
    - posted g a, north a b, unwatched b, not red-flag a => posted g b, unwatched a, not posted g a, not unwatched b
    - Move to the next post north.
    - A guard leaves their post for the next one north, provided it is unwatched and their own is not under a red flag. As a result the northern post is covered by them and the one they left is unwatched.
  run-south:
    - posted g a, north b a, unwatched b, red-flag b => posted g b, unwatched a, not posted g a, not unwatched b
    - Rush south to a dangerous post.
    - Guard ?g abandons post ?a for the next post south, ?b, which must be both unwatched and under a red flag. Afterwards ?g is at ?b, which is covered, and ?a has no guard.
  relieve:
    - posted o p, on-break n, not red-flag p => posted n p, on-break o, not posted o p, not on-break n
    - Take over a calm post.
    - A resting guard takes over a post that has no red flag from the guard who is there. The newcomer's break ends and they are at the post, while the other leaves it and goes on break. Radios stay with their holders.
  relieve-with-radio:
    - posted o p, on-break n, red-flag p, carries o r => posted n p, on-break o, carries n r, no-radio o, not posted o p, not on-break n, not carries o r, not no-radio n
    - Take over a dangerous post.
    - At a red-flagged post the outgoing guard must have a radio, and hands it to the resting guard who takes over. The newcomer is on duty there with the radio. The other is off the post, on break and without a radio.
  toss-radio:
    - posted g a, posted h b, north a b, carries g r, no-radio h => carries h r, no-radio g, not carries g r, not no-radio h
    - Send a radio north.
    - Imagine that the guard at the next post north has no radio. You can throw them yours from your own post. They then carry it and no longer lack one, and you are left without. Both of you stay where you are.
  cross:
    - posted g a, posted h b, north a b => posted g b, posted h a, not posted g a, not posted h b
    - Neighbouring guards swap posts.
    - The guards of two consecutive posts walk past each other and take up each other's stations, leaving their own. Neither post counts as unwatched at any time, so the colour of the flags is of no concern.
init: posted al p1, on-break bo, north p1 p2, unwatched p2, carries al r1, no-radio bo
goal: posted bo p2
