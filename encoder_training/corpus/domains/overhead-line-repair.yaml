description: Line workers restore a rural power line after a storm. A span has to be earthed before anyone touches it or anything lying on it.
predicates:
  live span: True if the span is energised
  proved_dead span: True if a tester has shown no voltage
  earthed span: True if earthing leads are attached
  tree_on span: True if a fallen tree lies on the wires
  snapped span: True if the conductor is broken
  carries pole span: True if the pole holds up the span
  leaning pole: True if the pole is out of plumb
  bird_markers span: True if the span has bird diverters
actions:
  pull_fuses:
    - live s => not live s
    - Cut the power.
    - Long stick from the ground - fuses of the energised span drop out - supply is off.
  prove:
    - not live s => proved_dead s
    - Make sure it's off.
    - Span switched out - detector held to each wire - no beep - noted on the permit.
  apply_earths:
    - proved_dead s, not earthed s => earthed s
    - Ground the wires.
    - Tested for no volts - no leads on yet - spike in the soil - clamps on the conductors.
  clear_tree:
    - earthed s, tree_on s => not tree_on s
    - Saw the tree off the line.
    - Trunk across the wires - taken off in rings - dragged into the hedge.
  plumb_pole:
    - earthed s, carries p s, leaning p, not tree_on s => not leaning p
    - Straighten the pole.
    - Tilted pole - no tree weighing on the span it holds - winched upright - rammed firm.
  rejoin:
    - earthed s, snapped s, not tree_on s, carries p s, not leaning p => not snapped s
    - Join the broken wire.
    - Timber cleared - the span's pole standing straight - two loose ends pulled up and crimped into one.
  remove_earths:
    - earthed s => not earthed s, not proved_dead s
    - Take the grounding off.
    - Leads unclamped - from then on the earlier voltage test counts for nothing.
  energise:
    - not earthed s, not snapped s, not tree_on s => live s, not proved_dead s
    - Put the power back on.
    - Wire whole - nothing lying on it - grounds off - fuses home - no longer safe to treat as dead.
init: live s1, tree_on s1, snapped s1, carries p1 s1
goal: live s1, not snapped s1
