description: An abstract puzzle of magic hoops that can be linked, heated and resized. A hoop that is frozen can never be opened or resized.
predicates:
  linked hoop hoop: the first hoop hangs through the second
  hanging hoop: the hoop hangs from some other hoop
  gaping hoop: the hoop's gap is open
  big hoop: the hoop is in its large size
  frozen hoop: the hoop is iced over
  golden hoop: the hoop is made of gold
  chimed hoop: the hoop has been sounded
actions:
  open:
    - not gaping h, not frozen h => gaping h
    - Open a hoop.
    - Player twist one closed hoop so that a gap is appearing in it. Links are not changed by this.
  close:
    - gaping h => not gaping h
    - Shut a hoop.
    - The two end of a open hoop are pressed together and it is again whole circle.
  hook:
    - gaping a, not hanging a, big b, not = a b => linked a b, hanging a
    - Hang one hoop on another.
    - A loose hoop with open gap is putted through a other hoop. The carrying one must be large size.
  unhook:
    - linked a b, gaping a => not linked a b, not hanging a
    - Take a hoop off.
    - The hanging hoop slides away from its carrier by its own open gap, and after is loose. Carrier can be closed, no problem.
  give-size:
    - big a, not big b, not frozen a, not frozen b => big b, not big a
    - Shrink one hoop to grow another.
    - Size is jumping from a large hoop to a small one, so first become small and second become large.
  melt:
    - frozen a, golden b, not frozen b => frozen b, not frozen a
    - Pass the ice to a gold hoop.
    - Touch a icy hoop with a golden one that has no ice. First is thawed but the gold one now freeze.
  strike:
    - hanging h, not gaping h => chimed h
    - Ring a hoop.
    - Hit the hoop with small hammer. It make the sound only if is suspended and fully closed.
init: frozen iron, golden sun, big sun
goal: chimed iron
