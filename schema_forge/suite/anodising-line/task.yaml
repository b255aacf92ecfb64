name: anodising-line
description: Small ali parts. Degrease, etch, desmut, anodise, colour if wanted, seal. RINSE AFTER EVERY
  TANK, I am sick of replacing baths. Parts go through on a jig, one per jig.
types:
  part: object
  jig: object
  colour: object
predicates:
  (on-jig ?p - part ?j - jig): ''
  (jig-free ?j - jig): ''
  (dripping ?p - part): carrying chemical
  (degreased ?p - part): ''
  (etched ?p - part): ''
  (smutty ?p - part): ''
  (oxide ?p - part): ''
  (dyed ?p - part ?c - colour): ''
  (bath ?c - colour): we have this dye made up
  (sealed ?p - part): ''
actions:
  rack: ''
  degrease: ''
  etch: caustic, comes out black
  desmut: ''
  anodise: 12 amps a square foot
  dye: needs open pores
  seal: Just boiling water, so the one tank with no rinse after.
  rinse: ''
  unrack: not with acid on it
problems:
- clear-bracket.pddl
- red-knob.pddl
- one-jig.pddl
