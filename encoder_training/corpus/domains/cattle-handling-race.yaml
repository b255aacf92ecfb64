description: Beef cattle are put through the yards for routine treatments.
predicates:
  penned cow pen: the animal is in the pen
  gate pen pen: a gate leads from the first pen to the second
  feeds-crush pen: the pen opens into the crush
  held cow: the animal is restrained in the crush
  crush-empty: no animal is in the crush
  weight-known cow: the animal has been weighed
  wormed cow: the animal has been drenched
  ear-tagged cow: the animal has an identity tag
  horned cow: the animal has horns
actions:
  draft:
    - penned c a, gate a b => penned c b, not penned c a
    - Move a cow to the next pen.
    - Picture yourself with a stick and a stubborn heifer. If a gate joins her pen to another, you can shoo her through it.
  catch:
    - penned c p, feeds-crush p, crush-empty => held c, not penned c p, not crush-empty
    - Trap a cow in the crush.
    - From the pen that leads to the crush she trots up the race, provided no other beast is in there, and the yoke clangs shut on her neck.
  tag:
    - held c, not ear-tagged c => ear-tagged c
    - Put in an ear tag.
    - She's lost her number or never had one. While she can't move, a quick squeeze of the pliers gives her one.
  weigh:
    - held c, ear-tagged c => weight-known c
    - Weigh the cow.
    - The crush stands on load bars, so you just read off the kilos and write them against her tag number, which she must have.
  drench:
    - held c, weight-known c => wormed c
    - Give worm medicine.
    - The dose goes by the kilo, so you need that figure first. Then you squirt it down the restrained animal's throat.
  let-out:
    - held c => penned c p, crush-empty, not held c
    - Let the cow go.
    - You throw the lever and she bolts into whichever pen you've chosen, making room for the next customer.
init: penned daisy yard, gate yard forcing, feeds-crush forcing, crush-empty
goal: wormed daisy, penned daisy yard
