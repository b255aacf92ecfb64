description: A night guard patrols a museum.
predicates:
  guard-in hall: the guard is in the hall
  corridor hall hall: a corridor joins the halls
  lit hall: the lights of the hall are on
  torch-on: the torch is shining
  inspected hall: the hall has been checked tonight
  intruder-in hall: someone is hiding in the hall
  police-called: the police are on their way
  has-phone hall: the hall has a telephone
actions:
  walk-lit:
    - guard-in a, corridor a b, lit b => guard-in b, not guard-in a
    - Walk into a lit hall.
    - The guard goes down a corridor to a hall where the lights are on.
  walk-dark:
    - guard-in a, corridor a b, torch-on, not lit b => guard-in b, not guard-in a
    - Walk into a dark hall by torchlight.
    - If the next hall is unlit, the guard needs the torch on to move there from the present hall.
  click-torch:
    - not torch-on => torch-on
    - Turn on the torch.
    - The torch is off and the guard switches it on.
  switch-lights:
    - guard-in h, not lit h => lit h
    - Turn on the lights.
    - The guard lights the dark hall that they are in.
  inspect:
    - guard-in h, lit h, not intruder-in h => inspected h
    - Check that a hall is empty.
    - In a lit hall with no intruder, the guard looks round and ticks it off.
  call-police:
    - guard-in h, has-phone h => police-called
    - Phone the police.
    - From a hall with a telephone, the guard calls for help.
  arrest:
    - guard-in h, intruder-in h, police-called => not intruder-in h, not police-called
    - Have an intruder arrested.
    - The police, who were called, meet the guard in the intruder's hall, take the intruder away and leave.
init: guard-in foyer, has-phone foyer, corridor foyer east, intruder-in east
goal: inspected east
