name: hatchery
description: A poultry hatchery takes trays of eggs through a setter and then a hatcher. A machine holds
  one tray at a time. The descriptions are complete.
types:
  tray: object
  machine: object
predicates:
  (in-store ?t - tray): ?t is in the egg store
  (fumigated ?t - tray): ?t has been disinfected
  (setter ?m - machine): ?m is a setter
  (hatcher ?m - machine): ?m is a hatcher
  (within ?t - tray ?m - machine): ?t is in ?m
  (idle ?m - machine): ?m holds no tray
  (sanitised ?m - machine): ?m is clean
  (developed ?t - tray): the embryos in ?t have grown
  (candled ?t - tray): the infertile eggs of ?t have been removed
  (hatched ?t - tray): the chicks of ?t are out
  (boxed ?t - tray): the chicks of ?t are packed
actions:
  fumigate: Disinfects a tray that is in the store.
  sanitise: Cleans an idle machine of either kind.
  set-eggs: Moves a fumigated tray from the store into an idle, sanitised setter. The setter is then neither
    idle nor sanitised.
  incubate: A tray that is in a setter becomes developed.
  candle: A developed tray is candled. It must be in a setter, and stays there.
  transfer: Moves a candled tray from its setter into an idle, sanitised hatcher. The setter becomes idle.
    The hatcher is then neither idle nor sanitised.
  hatch: A tray that is in a hatcher hatches, and stays there.
  box-chicks: A hatched tray is taken out of its machine and boxed. The machine becomes idle.
problems:
- one-tray.pddl
- queue.pddl
- full-house.pddl
