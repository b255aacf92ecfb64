description: A chemist purifies crude liquids at the bench.
predicates:
  contains flask liquid: Indicates whether the liquid is in the flask
  empty flask: Indicates whether the flask has nothing in it
  dirty flask: Indicates whether the flask has residue
  on-mantle flask: Indicates whether the flask sits in the heating mantle
  mantle-free: Indicates whether the mantle is unoccupied
  water-on: Indicates whether the condenser is being cooled
  pure liquid: Indicates whether the liquid has been distilled
  labelled flask: Indicates whether the flask is labelled
  flammable liquid: Indicates whether the liquid burns easily
actions:
  wash:
    - empty f, dirty f => not dirty f, not labelled f
    - Wash a flask.
    - Glassware is always short on Fridays. A soiled flask with nothing in it is rinsed with acetone, which takes off both the residue and the writing.
  decant:
    - contains a l, empty b, not dirty b => contains b l, empty a, dirty a, not contains a l, not empty b
    - Pour from one flask to another.
    - All the liquid is tipped from the source into a clean, empty target. It is no purer for that, and the source is left wanting a wash.
  clamp:
    - mantle-free => on-mantle f, not mantle-free
    - Set a flask on the heater.
    - The lab owns just one mantle, and if nobody's flask is in it, this one is clamped there. The cooling water is a separate matter.
  unclamp:
    - on-mantle f => mantle-free, not on-mantle f
    - Take the flask off the heater.
    - The flask is lifted out of the mantle, full or not, so that somebody else can have a turn.
  open-tap:
    - not water-on => water-on
    - Start the cooling water.
    - The tap, which was off, is opened until a steady trickle passes through the condenser.
  distil:
    - contains a l, on-mantle a, water-on, empty b, not dirty b => contains b l, pure l, empty a, dirty a, not contains a l, not empty b
    - Boil it over into a fresh flask.
    - Flammable or not, the liquid in the heated pot boils, meets the chilled condenser and collects, purified, in a clean vacant receiver. Only tar stays in the pot.
  label:
    - contains f l, pure l => labelled f
    - Write on the flask.
    - A flask holding distilled product is marked with the name and date, as the safety officer keeps asking.
init: contains pot toluene, empty recv, dirty recv, mantle-free
goal: contains recv toluene, labelled recv
