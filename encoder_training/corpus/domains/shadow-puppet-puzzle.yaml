description: A puzzle game in which cut-out shapes are arranged before lamps to throw shadows on a screen.
predicates:
  in-tray shape: the shape is unused
  mounted shape peg: the shape is on the peg
  bare peg: nothing is on the peg
  shines-on lamp peg: the lamp is aimed at the peg
  switched-on lamp: the lamp is giving light
  mirrored shape: the shape faces left
  traced-right shape: the right-facing shadow has been drawn
  traced-left shape: the left-facing shadow has been drawn
actions:
  mount:
    - in-tray s, bare p => mounted s p, not in-tray s, not bare p
    - Hang up a shape.
    - Drag a cut-out from the tray onto a peg that has nothing on it, and it will hang there.
  unmount:
    - mounted s p => in-tray s, bare p, not mounted s p, not mirrored s
    - Put a shape away.
    - Drag a hanging cut-out back to the tray, freeing its peg. It snaps back to facing right.
  flip:
    - in-tray s, not mirrored s => mirrored s
    - Turn a shape round.
    - Double-click a right-facing cut-out to make it face left. This only works before it leaves the tray.
  aim:
    - shines-on l a, not switched-on l, not = a b => shines-on l b, not shines-on l a
    - Swivel a lamp to another peg.
    - A lamp is too hot to touch when lit. While it is dark, you may turn it away from one peg and towards a different one.
  light:
    - not switched-on l => switched-on l
    - Turn a lamp on.
    - Click the cord of a dark lamp and it glows, wherever it happens to be pointing.
  douse:
    - switched-on l => not switched-on l
    - Turn a lamp off.
    - Click the cord of a glowing lamp to make it dark. Outlines you have already drawn are kept.
  trace-plain:
    - mounted s p, shines-on l p, switched-on l, not mirrored s => traced-right s
    - Draw round a right-facing shadow.
    - When a lit lamp points at the peg of an unflipped cut-out, you can ink its outline on the screen.
  trace-reversed:
    - mounted s p, shines-on l p, switched-on l, mirrored s => traced-left s
    - Draw round a left-facing shadow.
    - Ink the outline thrown by a flipped cut-out hanging in the beam of a working lamp.
init: in-tray fox, bare p2, shines-on l1 p1
goal: traced-left fox
