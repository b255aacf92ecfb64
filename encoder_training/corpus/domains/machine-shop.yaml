description: Metal parts are machined and painted.
predicates:
  onbench part: the part lies on the bench
  clamped part machine: the part is clamped in the machine
  idle machine: the machine holds no part
  islathe machine: the machine is a lathe
  isdrill machine: the machine is a drill press
  round part: the part is cylindrical
  hashole part: the part has a hole
  hot part: the part is hot
  painted part: the part is painted
actions:
  clamp:
    - onbench p, idle m => clamped p m, not onbench p, not idle m
    - Fix a part in a machine.
    - The machinist picks a part up from the bench and clamps it in an idle machine, which becomes busy.
  unclamp:
    - clamped p m => onbench p, idle m, not clamped p m
    - Release a part from its machine.
    - The clamp is undone and the part is laid back on the bench. The machine is idle again.
  turn:
    - clamped p m, islathe m => round p, hot p, not painted p
    - Turn a part round on the lathe.
    - A part clamped in a lathe is cut to a cylinder. It gets hot, and any paint on it is stripped.
  drill:
    - clamped p m, isdrill m, not hot p => hashole p
    - Drill a hole in a cool part.
    - The drill press bores a hole in the part that it holds. Hot parts cannot be drilled.
  quench:
    - onbench p, hot p => not hot p
    - Cool a part down.
    - A hot part on the bench is doused with water and is cold afterwards.
  spray:
    - onbench p, not hot p, not painted p => painted p
    - Spray paint on a part.
    - An unpainted part that lies on the bench and has cooled is given a coat of paint.
init: onbench axle, idle m1, idle m2, islathe m1, isdrill m2
goal: round axle, hashole axle, painted axle
