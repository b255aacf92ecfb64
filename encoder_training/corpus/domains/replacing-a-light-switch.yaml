description: Domestic switches are changed at the wall. Wires are never touched unless the switch has been proved dead.
predicates:
  fed-by switch breaker: the switch is on the breaker's circuit
  brk-on breaker: the breaker is on
  brk-tagged breaker: the breaker has a warning tag on it
  proved-dead switch: a tester has shown no voltage at the switch
  plate-off switch: the faceplate is unscrewed
  wired switch box: the switch is connected in the wall box
  box-vacant box: the wall box has no switch in it
  sw-spare switch: the switch is lying loose
  box-circuit box breaker: the wall box is supplied from the breaker
actions:
  isolate:
    - brk-on b => brk-tagged b, not brk-on b
    - switch off the circuit
    - Knock the breaker off and hang a tag on it so nobody gets helpful.
  test-dead:
    - fed-by s b, not brk-on b, plate-off s => proved-dead s
    - check there is no voltage
    - Plate off, its breaker down, probes on the terminals. No reading means you're safe.
  unscrew-plate:
    - wired s x, not plate-off s => plate-off s
    - take the cover off
    - Two screws and the closed front of an installed switch comes away. Leave the wires be.
  disconnect:
    - wired s x, proved-dead s, fed-by s b => sw-spare s, box-vacant x, not wired s x, not fed-by s b
    - remove the old switch
    - Slacken the terminals and pull the switch out. It's loose and off the circuit, box is empty.
  connect:
    - sw-spare s, box-vacant x, box-circuit x b, not brk-on b => wired s x, fed-by s b, plate-off s, not sw-spare s, not box-vacant x
    - wire in a switch
    - Loose switch into an empty box, with that box's breaker off. It's now on that circuit, cover still hanging open.
  screw-plate:
    - plate-off s, wired s x => not plate-off s
    - put the cover back
    - Fold the wires in behind the connected switch and screw the faceplate home.
  energise:
    - fed-by s b, not plate-off s, not brk-on b => brk-on b, not brk-tagged b, not proved-dead s
    - turn the power back on
    - Cover's on, so pull the tag and push the breaker back up. Your earlier test on the switch no longer counts.
init: wired old hallbox, fed-by old b6, box-circuit hallbox b6, brk-on b6, sw-spare dimmer
goal: wired dimmer hallbox, brk-on b6, not plate-off dimmer
