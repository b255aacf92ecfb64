description: How to stop a tap from dripping by changing its washer.
types: {part: spanner screwdriver washer grease handle cartridge}
predicates:
  you-are room: You are in this room.
  on-person part: You have this part with you.
  fitted part tap: This part is installed in this tap.
  tap-in tap room: This tap is in this room.
  stopcock-in room: The stopcock is in this room.
  mains-on: Water is reaching the taps.
  renewed part: This part has a new seal.
  lubed part: This part has been greased.
actions:
  head-to:
    - you-are a => you-are b, not you-are a
    - change rooms
    - Nip through from one room to another, tools and all.
  shut-stopcock:
    - you-are r, stopcock-in r, mains-on => not mains-on
    - turn the water off
    - Find the room with the stopcock, wind it clockwise. Supply was on, now it's off.
  open-stopcock:
    - you-are r, stopcock-in r, not mains-on => mains-on
    - turn the water back on
    - Same stopcock, other way. Restores a supply that's been cut.
  remove-handle:
    - you-are r, tap-in t r, fitted handle t, on-person screwdriver => on-person handle, not fitted handle t
    - unscrew the tap handle
    - Screwdriver job. One screw under the cap, handle lifts off the tap, pocket it. Water can stay on for this.
  remove-cartridge:
    - you-are r, tap-in t r, fitted cartridge t, not fitted handle t, on-person spanner, not mains-on => on-person cartridge, not fitted cartridge t
    - take the valve out
    - Water off and handle off first. Get your spanner on the cartridge, back it out of the tap and keep hold of it.
  swap-washer:
    - on-person cartridge, on-person washer, on-person grease => renewed cartridge, lubed cartridge, not on-person washer
    - put a new washer on the valve
    - Cartridge in hand, push your spare washer on and smear with grease. Plenty left in the tub after.
  reassemble:
    - you-are r, tap-in t r, on-person cartridge, on-person handle, on-person spanner => fitted cartridge t, fitted handle t, not on-person cartridge, not on-person handle
    - put the tap back together
    - Back at the tap, cartridge goes in, nip it up with the spanner, handle goes on top.
init: you-are cellar, stopcock-in cellar, mains-on, tap-in cold bathroom, fitted handle1 cold, fitted cartridge1 cold, on-person spanner1, on-person screwdriver1, on-person washer1, on-person grease1
goal: renewed cartridge1, fitted cartridge1 cold, mains-on
