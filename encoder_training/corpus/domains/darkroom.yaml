description: How to develop a film and print a photograph.
types: {material: film developer fixer paper print}
predicates:
  has material: the photographer has the material
  light-on: the room light is on
  in-tank film: the film is in the developing tank
  developed film: the image has appeared on the film
  fixed film: the film is no longer sensitive to light
  dry film: the film is dry
actions:
  lights-off:
    - light-on => not light-on
    - turn out the light
    - The lit room is made dark.
  lights-on:
    - not light-on => light-on
    - turn on the light
    - In the dark room, the switch is flicked and the light comes on.
  load-tank:
    - has film, not light-on => in-tank film, not has film
    - wind the film into the tank in the dark
    - The light must be off. The photographer puts the film in the tank and no longer holds it.
  develop:
    - in-tank film, has developer, not fixed film => developed film, not has developer
    - pour in the developer
    - Developer is spent on an unfixed film in the tank, and the image appears.
  fix:
    - in-tank film, developed film, has fixer => fixed film, not has fixer
    - pour in the fixer
    - A developed film, still in the tank, is bathed in the fixer, which is then thrown away. The film is fixed.
  hang-up:
    - in-tank film, fixed film => has film, dry film, not in-tank film
    - take the film out and dry it
    - The fixed film is removed from the tank and dried, and the photographer has it back.
  enlarge:
    - has film, dry film, has paper, not light-on => has print, not has paper
    - expose a sheet of paper to make a print
    - In darkness, the dry film is projected on paper. The paper becomes a print and the film is unharmed.
init: has film1, has developer1, has fixer1, has paper1, light-on
goal: has print1, light-on
