description: Buses are prepared overnight for the morning run-out.
predicates:
  in-queue bus: the bus waits at the depot gate
  over bus pit: the bus stands over the pit
  pit-clear pit: the pit has no bus on it
  stabled bus: the bus is parked for the night
  cash-aboard bus: the fare vault is still on the bus
  littered bus: rubbish lies in the saloon
  defect bus: the driver has reported a fault
  allocated bus duty: the bus is booked for the duty
  covered duty: the duty has a bus
  booked bus: the bus has a duty
actions:
  pull-vault:
    - in-queue b, cash-aboard b => not cash-aboard b
    - Take the fares off.
    - While the bus waits at the gate, the cashier unlocks the takings and wheels them to the safe.
  onto-pit:
    - in-queue b, not cash-aboard b, pit-clear p => over b p, not in-queue b, not pit-clear p
    - Drive onto the inspection pit.
    - A shunter takes a bus from the line at the gate to an unoccupied pit. No money is allowed in the workshop.
  repair:
    - over b p, defect b => not defect b
    - Fix the fault.
    - A fitter, working from the pit underneath, puts right what the driver wrote on the card.
  stable-from-pit:
    - over b p, not defect b => stabled b, pit-clear p, not over b p
    - Park a mended bus.
    - With no fault outstanding, the bus is backed off the pit and into the parking rows.
  stable-direct:
    - in-queue b, not defect b, not cash-aboard b => stabled b, not in-queue b
    - Park a bus straight away.
    - A healthy bus whose takings have been removed skips the workshop and goes from the gate to the rows.
  sweep:
    - stabled b, littered b => not littered b
    - Clean the inside.
    - Cleaners go through a parked bus and bag the cans and tickets.
  allocate:
    - stabled b, not littered b, not booked b, not covered d => allocated b d, booked b, covered d
    - Assign tomorrow's route.
    - The foreman pairs a tidy, parked bus that is not spoken for with a duty that still lacks one.
init: in-queue b7, cash-aboard b7, defect b7, littered b7, pit-clear p1
goal: covered early1
