description: Cucumbers are turned into a jar of pickles.
types: {stuff: cucumber knife salt vinegar dill pan jar lid brine}
predicates:
  cook-in spot: True if the cook is at the spot
  shelved stuff spot: True if the stuff is stored at the spot
  got stuff: True if the cook has the stuff
  stove-at spot: True if there is a stove at the spot
  sliced stuff: True if the stuff has been cut up
  sterile stuff: True if the stuff is germ-free
  inside stuff stuff: True if the first thing is inside the second
  sealed stuff: True if the stuff is shut tight
actions:
  go:
    - cook-in a => cook-in b, not cook-in a
    - move about the house
    - The cook leaves ?a and is then at ?b, along with everything carried.
  fetch:
    - cook-in s, shelved x s => got x, not shelved x s
    - take something off the shelf
    - The cook takes ?x from where it is stored at ?s.
  slice:
    - got cucumber, got knife, not sliced cucumber => sliced cucumber
    - cut the cucumber into spears
    - A cucumber that is still whole is quartered with the knife. The cook must have both, and keeps both.
  scald-jar:
    - cook-in s, stove-at s, got jar, got pan => sterile jar
    - sterilise the jar
    - Boil the jar in a pan at the stove for ten minutes to kill any germs.
  make-brine:
    - cook-in s, stove-at s, got pan, got salt, got vinegar => got brine, not got salt, not got vinegar
    - simmer salt and vinegar into brine
    - At the stove, the salt and the vinegar go into the pan and are used up, giving the cook brine.
  pack:
    - got jar, sterile jar, got cucumber, sliced cucumber, got dill => inside cucumber jar, inside dill jar, not got cucumber, not got dill
    - stuff the jar with cucumber and dill
    - Cut cucumber and a sprig of dill leave the cook's hands and go into a sterilised jar.
  top-and-close:
    - got jar, inside cucumber jar, got brine, got lid => sealed jar, inside brine jar, not got brine, not got lid
    - add brine and screw the lid on
    - Pour the brine over the cucumber in the jar and fit a lid. The jar is now airtight.
init: cook-in larder, stove-at kitchen, shelved dill1 larder, got cucumber1, got knife1, got salt1, got vinegar1, got pan1, got jar1, got lid1
goal: sealed jar1
