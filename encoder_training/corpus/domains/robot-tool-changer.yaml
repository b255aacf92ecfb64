description: An industrial arm swaps end effectors to finish body panels.
types: {tool: torch grinder probe}
predicates:
  wears arm tool: the tool is locked to the arm's wrist
  wrist-bare arm: the arm carries no tool
  docked tool nest: the tool rests in the nest
  nest-free nest: the nest is unoccupied
  tcp-known arm: the tool centre point of the arm is calibrated
  welded panel: the seam is welded
  smooth panel: the seam is ground flush
  passed panel: the panel has been measured and accepted
  greased arm: the arm's gearboxes were serviced
actions:
  couple:
    - wrist-bare a, docked t n => wears a t, nest-free n, not wrist-bare a, not docked t n
    - Robot picks a tool.
    - Arm ?a, with nothing on its flange, locks onto ?t in nest ?n and withdraws it, so that ?n is vacant.
  uncouple:
    - wears a t, nest-free n => docked t n, wrist-bare a, not wears a t, not nest-free n, not tcp-known a
    - Robot puts its tool away.
    - Arm ?a parks ?t in the vacant nest ?n. The stored calibration is lost.
  touch-off:
    - wears a t, not tcp-known a => tcp-known a
    - Calibrate the tool tip.
    - An uncalibrated ?a dips the tip of its current tool ?t through a light barrier to learn exactly where it is.
  weld:
    - wears a torch, tcp-known a => welded p
    - Weld the seam.
    - With a torch fitted and its tip calibrated, ?a runs a bead along ?p.
  grind:
    - wears a grinder, welded p => smooth p
    - Grind the weld flat.
    - The grinder on ?a dresses the existing bead on ?p. The head floats, so calibration does not matter.
  gauge:
    - wears a probe, tcp-known a, smooth p => passed p
    - Measure the finished panel.
    - A calibrated ?a touches twelve points on the dressed panel ?p with its probe and records it as good.
init: wrist-bare a1, docked torch1 n1, docked grinder1 n2
goal: smooth door
