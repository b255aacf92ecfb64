name: raid-swap
description: Notes for whoever is on call. Storage boxes are RAID 5, so one disk down is all they can
  take. Only the newer chassis do hot swap. Tickets come from the monitoring bot.
types:
  server: object
  bay: object
  disk: object
predicates:
  (bay-of ?b - bay ?s - server): ''
  (fitted ?d - disk ?b - bay): ''
  (empty ?b - bay): ''
  (spare ?d - disk): on the shelf, unused
  (synced ?b - bay): holds its share of the array
  (hot-swap ?s - server): ''
  (running ?s - server): ''
  (blinking ?b - bay): locator LED
  (loose ?d - disk): pulled, lying on the cart
  (shredded ?d - disk): ''
actions:
  locate: Blink the bay LED from the OS. We never pull a disk without it.
  shut-down: ''
  boot: not with a hole in the front
  pull-disk: Out it comes. Don't lose the array.
  insert-disk: New one in, LED goes out.
  rebuild: mdadm does its thing
  shred: for the auditors
problems:
- old-chassis.pddl
- second-warning.pddl
- two-boxes.pddl
