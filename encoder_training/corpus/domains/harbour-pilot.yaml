description: Tugs bring ships to their berths.
predicates:
  anchored ship: the ship waits at anchor
  under_tow ship tug: the tug is towing the ship
  tug_idle tug: the tug is free
  moored ship berth: the ship is tied up at the berth
  berth_clear berth: no ship is at the berth
  deep_draught ship: the ship sits deep in the water
  high_tide: the tide is in
  cleared ship: customs have cleared the ship
  at_sea ship: the ship has sailed
actions:
  take_in_tow:
    - anchored s, tug_idle t => under_tow s t, not anchored s, not tug_idle t
    - A tug picks up a ship at anchor.
    - A free tug passes a line to an anchored ship. The ship weighs anchor and is under tow, and the tug is busy.
  berth_shallow:
    - under_tow s t, berth_clear b, not deep_draught s => moored s b, tug_idle t, not under_tow s t, not berth_clear b
    - Moor a small ship.
    - A towed ship that does not sit deep can be brought to a clear berth at any tide. The tug casts off and is free, and the berth is occupied.
  berth_deep:
    - under_tow s t, berth_clear b, deep_draught s, high_tide => moored s b, tug_idle t, not under_tow s t, not berth_clear b
    - Moor a deep ship at high tide.
    - A ship of deep draught is towed to a clear berth only while the tide is in. It ties up there and releases the tug.
  await_flood:
    - not high_tide => high_tide
    - Wait for the tide to come in.
    - Time passes from low water to high water.
  clear_customs:
    - moored s b, not cleared s => cleared s
    - Customs inspect a moored ship.
    - Officers board an uncleared ship at its berth and give it clearance.
  sail:
    - moored s b, cleared s => at_sea s, berth_clear b, not moored s b
    - A cleared ship leaves port.
    - With customs clearance, the ship slips its moorings and puts to sea, vacating the berth.
init: anchored ajax, deep_draught ajax, tug_idle t1, berth_clear b1
goal: at_sea ajax
