description: A keeper tends a lighthouse.
predicates:
  keeper-on storey: the keeper is on the storey
  stairs storey storey: stairs join the two storeys
  lamp-room storey: the lamp is on the storey
  oil-store storey: oil is kept on the storey
  has-can: the keeper carries a can of oil
  reservoir-full: the lamp has oil
  lens-sooty: the lens is dirty
  lamp-burning: the lamp is alight
  foggy: there is fog
  ships-warned: passing ships have been warned
actions:
  take-stairs:
    - keeper-on a, stairs a b => keeper-on b, not keeper-on a
    - Take the stairs.
    - Think of the keeper puffing up the spiral staircase. They begin on one storey, and there have to be stairs to the other. At the end they are on the other storey and have left the first.
  draw-oil:
    - keeper-on s, oil-store s, not has-can => has-can
    - Get a can of oil from the store.
    - On the storey where oil is kept, a keeper with no can picks one up.
  fill-lamp:
    - keeper-on s, lamp-room s, has-can, not lamp-burning => reservoir-full, not has-can
    - Pour oil in the lamp.
    - In the lamp room the keeper empties the can into the reservoir. This is too dangerous while the lamp burns.
  polish-lens:
    - keeper-on s, lamp-room s, lens-sooty, not lamp-burning => not lens-sooty
    - Clean the lens.
    - With the lamp out, the keeper in the lamp room wipes the soot from the lens.
  light-lamp:
    - keeper-on s, lamp-room s, reservoir-full => lamp-burning, not reservoir-full
    - Light the lamp.
    - The keeper, up by the lamp, puts a match to it. It burns, and so the reservoir is not full any more.
  flash:
    - lamp-burning, not lens-sooty, not foggy => ships-warned, lens-sooty
    - Warn ships with the beam on a clear night.
    - If there is no fog, the burning lamp shines through a clean lens and warns the ships. The lens gets sooty.
  sound-horn:
    - foggy => ships-warned
    - Warn ships with the horn in fog.
    - When it is foggy, the horn tells ships to keep away.
init: keeper-on ground, oil-store ground, stairs ground top, lamp-room top, lens-sooty
goal: ships-warned
