description: Silicon wafers are patterned in a cleanroom.
predicates:
  is-clean wafer: the wafer is free of particles
  has-resist wafer: the wafer is coated in photoresist
  has-latent wafer mask: the mask's image has been exposed into the resist
  has-windows wafer mask: the resist is opened in the mask's pattern
  has-layer wafer mask: the mask's pattern is etched in the wafer
  is-loaded mask: the mask is in the stepper
  is-exposed wafer: the resist has seen light
  is-dummy wafer: the wafer is only a test piece
actions:
  clean:
    - not has-resist w => is-clean w
    - Wash the wafer.
    - An uncoated wafer ?w goes through the wet bench and comes out without a speck on it.
  spin:
    - is-clean w, not has-resist w => has-resist w
    - Coat the wafer.
    - Photoresist is dripped on the spotless, bare ?w and spun to an even film.
  change-mask:
    - is-loaded a, not is-loaded b => is-loaded b, not is-loaded a
    - Swap the stencil.
    - Reticle ?out is withdrawn from the stepper and ?in, which was outside, takes its place.
  expose:
    - has-resist w, is-loaded m, not is-exposed w => has-latent w m, is-exposed w
    - Shine the pattern on.
    - The stepper flashes its current mask ?m onto coated wafer ?w, whose film must not have seen light before.
  develop:
    - has-latent w m => has-windows w m, not has-latent w m
    - Bring out the pattern.
    - Developer turns the invisible image of ?m on ?w into real openings in the film.
  etch:
    - has-windows w m => has-layer w m, not is-clean w
    - Eat the pattern into the wafer.
    - Plasma cuts ?w through the openings made with ?m. The pattern is then permanent, and the wafer is contaminated by residue.
  ash:
    - has-windows w m => not has-windows w m, not has-resist w, not is-exposed w
    - Burn off the coating.
    - Oxygen plasma removes the whole developed film from ?w, openings of ?m and all, so that it counts as unexposed again.
init: is-loaded metal
goal: has-layer w1 gate, not has-resist w1
