description: A karaoke host runs a queue of singers with a few microphones.
predicates:
  up-next singer: the singer heads the queue
  follows singer singer: the first singer is queued right after the second
  tail singer: the singer ends the queue
  on-stage singer: the singer is performing
  at-bar singer: the singer is neither queued nor performing
  has-mic singer mic: the singer holds the microphone
  racked mic: the microphone is on its stand
actions:
  sign-up:
    - at-bar n, tail t, not has-mic n m, racked m => follows n t, tail n, not tail t, not at-bar n
    - Join the queue.
    - A singer leaves the bar and is queued right after the one who ended the queue, becoming the end instead. The host accepts names only while some microphone is on its stand and not in that singer's hand.
  call-up:
    - up-next a, follows b a, racked m => on-stage a, has-mic a m, up-next b, not up-next a, not follows b a, not racked m
    - The next singer goes on.
    - The head of the queue goes on stage and takes a microphone off its stand. The singer who was right after them stops following them and heads the queue in their place. The microphone is no longer racked.
  hand-on:
    - on-stage o, has-mic o m, up-next a, tail a => on-stage a, has-mic a m, at-bar o, not on-stage o, not has-mic o m, not up-next a, not tail a
    - Pass the microphone to the last singer.
    - Performer ?o gives microphone ?m to ?a, who is both head and end of the queue, and leaves the stage for the bar. Singer ?a is then performing with ?m and holds neither position in the queue.
  finish:
    - on-stage a, has-mic a m => at-bar a, racked m, not on-stage a, not has-mic a m
    - End a song.
    - A performer finishes the song, puts the microphone they hold back on its stand and goes to the bar. They are off the stage and without the microphone. The queue does not move up by itself.
  lose-nerve:
    - up-next a, follows b a, tail b => up-next b, follows a b, tail a, not up-next a, not follows b a, not tail b
    - Let the other person go first.
    - Imagine a queue of two whose head gets cold feet. They change places with the singer after them, who ends the queue. As a result that singer is head rather than end, and the nervous one follows them and is end rather than head.
  give-slot:
    - up-next a, follows b a, at-bar n => up-next n, follows b n, at-bar a, not up-next a, not follows b a, not at-bar n
    - Give your turn to a friend.
    - The head of the queue retires to the bar and a friend comes from the bar to head it instead. The singer who was right after the old head is now right after the friend.
init: up-next al, follows bo al, tail bo, racked m1, at-bar cy
goal: on-stage bo
