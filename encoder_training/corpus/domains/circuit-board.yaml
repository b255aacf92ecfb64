description: A technician assembles and tests circuit boards.
predicates:
  in_tray component: the component is in the parts tray
  in_tweezers component: the tweezers hold the component
  tweezers_free: the tweezers hold nothing
  fits component pad: the component belongs on the pad
  placed component pad: the component rests on the pad
  vacant pad: nothing is on the pad
  soldered component: the component is soldered in place
  iron_hot: the soldering iron is hot
  tested component: the component has passed its test
actions:
  pick_component:
    - in_tray c, tweezers_free => in_tweezers c, not in_tray c, not tweezers_free
    - Pick a component up with the tweezers.
    - Imagine reaching into the tray for a tiny resistor. The tweezers have to be free, and the resistor has to be in the tray. Once you have it, it is out of the tray and the tweezers are in use.
  return_component:
    - in_tweezers c => in_tray c, tweezers_free, not in_tweezers c
    - Put the component back in the tray.
    - The component in the tweezers is dropped in the tray, so they are free for something else.
  place_component:
    - in_tweezers c, fits c p, vacant p => placed c p, tweezers_free, not in_tweezers c, not vacant p
    - Set a component on its pad.
    - The technician positions the held component on a vacant pad that it fits. The pad is covered and the tweezers are free.
  lift_component:
    - placed c p, tweezers_free, not soldered c => in_tweezers c, vacant p, not placed c p, not tweezers_free
    - Take a loose component off the board.
    - A component that sits on a pad but is not soldered can be lifted with empty tweezers. They then hold it, and the pad is vacant again.
  heat_iron:
    - not iron_hot => iron_hot
    - Heat the iron.
    - The cold soldering iron is plugged in and gets hot.
  solder:
    - placed c p, iron_hot, not soldered c => soldered c
    - Solder a placed component.
    - The hot iron fixes a loose component to the pad that it rests on.
  desolder:
    - soldered c, iron_hot => not soldered c, not tested c
    - Melt a joint to free a component.
    - With the iron hot, a soldered component is loosened. Any earlier test of it no longer counts.
  probe:
    - soldered c, not iron_hot => tested c
    - Test a soldered component while the iron is off.
    - For safety the iron must be cold when the meter checks a component that has been soldered.
init: in_tray diode, fits diode p1, placed fuse p1, tweezers_free
goal: soldered diode, placed diode p1
