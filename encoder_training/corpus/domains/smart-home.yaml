description: A controller keeps the rooms of a house comfortable.
predicates:
  occupied room: somebody is in the room
  cold room: the room is too cold
  stuffy room: the air in the room is stale
  window_open room: the window of the room is open
  heating_on room: the radiator is on
  dark room: the room is dark
  blinds_down room: the blinds are closed
  daytime: the sun is up
  lamp_on room: the lamp is lit
actions:
  air_room:
    - stuffy r, not window_open r, not heating_on r => window_open r, cold r, not stuffy r
    - Open a window to air a stuffy room.
    - If the radiator is off, the closed window of a stuffy room is opened. The air freshens and the room gets cold.
  close_window:
    - window_open r => not window_open r
    - Close the window.
    - The motor shuts the room's open window.
  heat:
    - cold r, not window_open r => heating_on r, not cold r
    - Warm up a cold room.
    - With the window shut, the radiator of a cold room is turned on and takes the chill away.
  stop_heating:
    - heating_on r, not occupied r => not heating_on r
    - Turn off the radiator in an empty room.
    - To save energy, heating is switched off where nobody is present.
  raise_blinds:
    - daytime, blinds_down r => not blinds_down r, not dark r
    - Let daylight in.
    - During the day, closed blinds are raised and the room is no longer dark.
  light_lamp:
    - occupied r, dark r, not daytime => lamp_on r, not dark r
    - Switch on the lamp at night.
    - After sunset, the lamp comes on in a dark room that someone is in, and brightens it.
init: stuffy den, dark den, blinds_down den, daytime
goal: not stuffy den, not cold den, not dark den
