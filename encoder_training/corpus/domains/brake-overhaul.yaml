description: A garage renews the disc brakes of a car.
predicates:
  raised car: the car is up on the ramp
  corner-of hub car: the hub belongs to the car
  caliper-on hub: the caliper is bolted to the hub
  pads-worn hub: the pads are down to the limit
  disc-scored hub: the disc has grooves
  in-stock padset: the pad set is on the shelf
  air-in-line hub: there is air in the brake line
  hose-cracked hub: the flexible hose is perished
  taxed car: the road tax is paid
actions:
  lift-car:
    - not raised c => raised c
    - put the car up in the air
    - Car is on floor, mechanic push the button and ramp take it up to the head heigth.
  remove-caliper:
    - corner-of h c, raised c, caliper-on h => not caliper-on h
    - unbolt the caliper
    - When car is lifted we undo two bolt and take caliper away from one of its hub. It hang on a wire after.
  change-pads:
    - pads-worn h, not caliper-on h, in-stock s => not pads-worn h, not in-stock s
    - fit new brake pads
    - Old thin pads goes to bin and a set from shelf is used insted. Caliper must be off for this.
  skim-disc:
    - disc-scored h, not caliper-on h => not disc-scored h
    - smooth the brake disc
    - The grooved disc is cutted by small lathe until is flat again. Not possible while caliper is mounted.
  change-hose:
    - corner-of h c, raised c, hose-cracked h => air-in-line h, not hose-cracked h
    - replace a bad hose
    - Under the lifted car we swap the perished rubber for good one. Unfortunatly this let bubbles come in the circuit.
  refit-caliper:
    - not caliper-on h, not pads-worn h => caliper-on h
    - bolt the caliper back
    - Loose caliper is tighten again on the hub, but only if pads there have good thickness.
  bleed:
    - air-in-line h, caliper-on h => not air-in-line h
    - bleed the brake
    - With caliper in its place one person pump the pedal and other open the nipple, untill no more bubbles.
init: corner-of fl golf, caliper-on fl, pads-worn fl, in-stock s1
goal: caliper-on fl, not pads-worn fl
