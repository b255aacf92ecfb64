name: electron-microscope
description: A scanning electron microscope has one chamber, which holds one sample. The chamber is either
  under vacuum or at air pressure. Facts that an action does not mention stay as they are.
types:
  sample: object
predicates:
  (dry ?s - sample): ?s has no moisture in it
  (mounted ?s - sample): ?s is glued to a stub
  (conductive ?s - sample): ?s conducts electricity
  (inside ?s - sample): ?s is in the chamber
  (stage-free): no sample is in the chamber
  (vacuum): the chamber is under vacuum
  (beam-on): the beam is on
  (pictured ?s - sample): ?s has been imaged
actions:
  dry-sample: Dries a sample that is not in the chamber.
  mount: Glues a dry sample that is not yet mounted to a stub.
  sputter: Coats a mounted sample with gold, which makes it conductive. The sample must be outside the
    chamber.
  insert: Puts a mounted sample in the chamber. The stage must be free and there must be no vacuum. The
    stage is then not free.
  withdraw: Takes the sample that is inside out of the chamber, which frees the stage. There must be no
    vacuum.
  pump-down: Brings the chamber from air pressure to vacuum, with or without a sample.
  vent: Ends the vacuum. The beam must be off.
  start-beam: Turns the beam on. It must be off, and the chamber under vacuum.
  stop-beam: Turns the beam off when it is on.
  capture: Images a conductive sample that is in the chamber, while the beam is on.
problems:
- pollen.pddl
- forgot-the-gold.pddl
- shared-slot.pddl
