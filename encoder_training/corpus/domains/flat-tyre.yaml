description: A driver replaces a punctured wheel at the roadside.
predicates:
  boot_open: the boot of the car is open
  in_boot wheel: the wheel is in the boot
  holding wheel: the driver holds the wheel
  mounted wheel hub: the wheel is on the hub
  bare hub: the hub has no wheel
  jacked_up hub: the hub is off the ground
  nuts_tight hub: the nuts on the hub are tight
  have_wrench: the driver has the wrench
actions:
  open_boot:
    - not boot_open => boot_open
    - Open the boot.
    - The boot is shut, and the driver lifts its lid.
  fetch_spare:
    - boot_open, in_boot w => holding w, not in_boot w
    - Get a wheel out of the boot.
    - While the boot is open, the driver can lift out a wheel that is stored there and hold it.
  loosen_nuts:
    - have_wrench, nuts_tight h, not jacked_up h => not nuts_tight h
    - Loosen the nuts with the wrench while the car is on the ground.
    - The driver needs the wrench, and the hub must not be raised. The nuts, which were tight, come loose.
  jack_up:
    - not jacked_up h => jacked_up h
    - Raise a hub with the jack.
    - A hub that rests on the road is lifted clear of it.
  remove_wheel:
    - mounted w h, jacked_up h, not nuts_tight h => holding w, bare h, not mounted w h
    - Pull the wheel off the raised hub.
    - Once the hub is in the air and its nuts are loose, the wheel slides off. The driver is left holding it and the hub is bare.
  mount_wheel:
    - holding w, bare h, jacked_up h => mounted w h, not holding w, not bare h
    - Put a wheel on the raised hub.
    - The driver fits the wheel in their hands on a bare hub that is jacked up. The hub then carries that wheel.
  lower_jack:
    - jacked_up h, not bare h => not jacked_up h
    - Let the car down again.
    - A raised hub is lowered to the road. This is not allowed while it has no wheel on it.
  tighten_nuts:
    - have_wrench, mounted w h, not jacked_up h, not nuts_tight h => nuts_tight h
    - Do the nuts up with the wrench.
    - With a wheel on the hub and the car back on the ground, the loose nuts are tightened using the wrench.
init: in_boot spare, mounted flat front, nuts_tight front, have_wrench
goal: mounted spare front, nuts_tight front
