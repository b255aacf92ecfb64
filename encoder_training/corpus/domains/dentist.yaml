description: A dentist treats teeth.
predicates:
  in-chair patient: the patient is in the chair
  chair-free: the chair is empty
  tooth-of tooth patient: the tooth belongs to the patient
  x-rayed tooth: there is an X-ray of the tooth
  decayed tooth: the tooth has a cavity
  beyond-repair tooth: the tooth cannot be saved
  numb patient: the patient is anaesthetised
  drilled tooth: the tooth has an open hole
  filled tooth: the tooth has a filling
actions:
  call-in:
    - chair-free => in-chair p, not chair-free
    - Seat the next patient.
    - A patient is asked to sit in the empty chair.
  x-ray:
    - in-chair p, tooth-of t p => x-rayed t
    - X-ray a tooth.
    - The dentist takes a picture of one of the seated patient's teeth.
  inject:
    - in-chair p, not numb p => numb p
    - Give an anaesthetic.
    - The patient in the chair, who can still feel pain, gets an injection and goes numb.
  drill:
    - in-chair p, numb p, tooth-of t p, x-rayed t, decayed t, not beyond-repair t => drilled t, not decayed t
    - Drill out the decay.
    - A decayed tooth that has been X-rayed and can be saved is drilled while its owner sits numb in the chair. The decay is gone and a hole remains.
  fill:
    - in-chair p, tooth-of t p, drilled t => filled t, not drilled t
    - Put in a filling.
    - The open hole in the seated patient's tooth is closed with a filling.
  extract:
    - in-chair p, numb p, tooth-of t p, beyond-repair t => not tooth-of t p
    - Pull a hopeless tooth.
    - A tooth that cannot be saved is removed from a numb patient in the chair, and is theirs no longer.
  send-home:
    - in-chair p => chair-free, not in-chair p, not numb p
    - The patient leaves.
    - The patient gets out of the chair, which is free, and the numbness wears off.
init: chair-free, tooth-of molar gus, decayed molar
goal: filled molar, chair-free
