description: record a song
types: {gear: microphone headphones guitar tuner}
predicates:
  has musician gear: the musician has the gear
  in_booth musician: the musician is in the recording booth
  booth_empty: nobody is in the booth
  plugged_in microphone: the microphone is connected
  in_tune guitar: the guitar is tuned
  backing_recorded song: the guitar part is on tape
  vocals_recorded song: the singing is on tape
  mixed song: the tracks are balanced
  released song: the song is out
actions:
  plug_in:
    - has m microphone => plugged_in microphone, not has m microphone
    - set up the microphone
    - The musician puts their microphone on its stand and connects it.
  tune:
    - has m guitar, has m tuner, not in_tune guitar => in_tune guitar
    - tune the guitar
    - With a tuner, the musician brings their out-of-tune guitar to pitch.
  enter_booth:
    - booth_empty => in_booth m, not booth_empty
    - step into the booth
    - A musician goes in to the empty booth.
  leave_booth:
    - in_booth m => booth_empty, not in_booth m
    - come out of the booth
    - The musician leaves, and the booth is empty.
  record_guitar:
    - in_booth m, has m guitar, in_tune guitar, plugged_in microphone => backing_recorded s
    - record the guitar part
    - In the booth, with a microphone connected, the musician plays the song on a tuned guitar.
  record_vocals:
    - in_booth m, has m headphones, backing_recorded s, plugged_in microphone => vocals_recorded s
    - sing over the backing track
    - Listening to the recorded backing on headphones, the musician in the booth sings into the connected microphone.
  mix:
    - backing_recorded s, vocals_recorded s => mixed s
    - mix the tracks
    - The guitar and the vocals, both recorded, are balanced in one mix.
  release:
    - mixed s, not released s => released s
    - publish the song
    - A mixed song that is not out yet is uploaded.
init: has joni microphone1, has joni guitar1, has joni tuner1, has joni headphones1, booth_empty
goal: released blue
