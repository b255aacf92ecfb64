description: Drones inspect wind turbines.
predicates:
  landed drone pad: the drone sits on the pad
  pad_free pad: no drone is on the pad
  hovering drone turbine: the drone hovers at the turbine
  in_range pad turbine: the turbine can be reached from the pad
  spinning turbine: the blades are turning
  has_camera drone: the drone carries a camera
  has_thermal drone: the drone carries a heat sensor
  photographed turbine: there are photographs of the turbine
  heat_mapped turbine: there is a thermal image of the turbine
  battery_full drone: the battery is full
actions:
  launch:
    - landed d p, battery_full d, in_range p t => hovering d t, pad_free p, not landed d p, not battery_full d
    - Fly from a pad to a turbine.
    - This action enables a charged drone to take off for a turbine in range of its pad. For example, drone_1 leaves pad_1, which is then free, and hovers at turbine_1 with its battery no longer full.
  land:
    - hovering d t, pad_free p, in_range p t => landed d p, not hovering d t, not pad_free p
    - Land on a free pad.
    - A hovering drone comes down on an unoccupied pad within range of its turbine.
  swap_battery:
    - landed d p, not battery_full d => battery_full d
    - Give a landed drone a fresh battery.
    - On the pad, the spent battery is exchanged for a full one.
  brake_turbine:
    - spinning t => not spinning t
    - Stop the blades.
    - The operator applies the brake of a turning turbine.
  photograph:
    - hovering d t, has_camera d, not spinning t => photographed t
    - Take pictures of a stopped turbine.
    - A drone with a camera photographs the turbine where it hovers. The blades must be still.
  scan_heat:
    - hovering d t, has_thermal d, spinning t => heat_mapped t
    - Take a thermal image of a running turbine.
    - Hot bearings only show while the blades turn. A drone with a heat sensor, hovering at a spinning turbine, records its heat map.
init: landed d1 p1, in_range p1 t1, spinning t1, has_camera d1, has_thermal d1
goal: photographed t1, heat_mapped t1, landed d1 p1
