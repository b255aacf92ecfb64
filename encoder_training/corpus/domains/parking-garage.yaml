description: A valet parks cars in a garage.
types: {vehicle: hatchback van}
predicates:
  at-kerb vehicle: the vehicle waits at the entrance
  driving vehicle: the valet is at the wheel of the vehicle
  on-foot: the valet is not in any vehicle
  parked vehicle space: the vehicle is in the space
  space-free space: the space is empty
  tall space: the space has a high ceiling
  has-socket space: the space has a charger
  charged vehicle: the battery of the vehicle is full
actions:
  take-over:
    - at-kerb v, on-foot => driving v, not at-kerb v, not on-foot
    - Get into a waiting vehicle.
    - The valet, on foot, takes the wheel of a vehicle at the entrance and drives it off the kerb.
  park-hatchback:
    - driving hatchback, space-free s => parked hatchback s, on-foot, not driving hatchback, not space-free s
    - Park a hatchback in any free space.
    - This action lets the valet leave a hatchback in an empty space. For example, park hatchback_1 in space_2, and walk away.
  park-van:
    - driving van, space-free s, tall s => parked van s, on-foot, not driving van, not space-free s
    - Park a van in a high space.
    - Vans only fit where the ceiling is high. The valet puts the van in such a free space and gets out.
  unpark:
    - parked v s, on-foot => driving v, space-free s, not parked v s, not on-foot
    - Drive a vehicle out of its space.
    - The valet walks to a parked vehicle and backs it out. The space is free and the valet is driving.
  hand-back:
    - driving v => at-kerb v, on-foot, not driving v
    - Return a vehicle to the entrance.
    - The valet stops the vehicle at the kerb and steps out.
  charge:
    - parked v s, has-socket s, not charged v => charged v
    - Charge a parked vehicle.
    - A vehicle with a low battery is plugged in at a space that has a charger.
init: at-kerb van1, parked hatchback1 s1, tall s1, has-socket s1, on-foot
goal: charged van1, at-kerb van1
