description: Carve a pumpkin and put it on show for Halloween.
types: {prop: pumpkin knife scoop marker tealight match seeds}
predicates:
  hero-at scene: the hero is at the scene
  prop-at prop scene: the prop is at the scene
  holding prop: the hero is holding the prop
  opened prop: the prop has had its top cut off
  hollow prop: the prop is empty inside
  marked prop: the prop has a face drawn on it
  grinning prop: the prop has a face cut in it
  glowing prop: the prop gives light
actions:
  travel:
    - hero-at a => hero-at b, not hero-at a
    - go to a different scene
    - You leave. You arrive somewhere else. Your things come with you.
  take:
    - hero-at s, prop-at p s => holding p, not prop-at p s
    - take an object
    - You see an object here. You take it, and it is here no longer.
  set-down:
    - hero-at s, holding p => prop-at p s, not holding p
    - put an object down
    - You put down something you carry. It now sits in the place where you stand.
  cut-lid:
    - holding pumpkin, holding knife, not opened pumpkin => opened pumpkin
    - cut the top off the pumpkin
    - You run your knife round the stalk of an intact pumpkin. The top lifts away.
  gut:
    - holding pumpkin, opened pumpkin, holding scoop => hollow pumpkin, holding seeds
    - scoop out the insides
    - You reach into the open pumpkin with the scoop. It is now empty, and you have gained some seeds.
  draw-face:
    - holding pumpkin, holding marker => marked pumpkin
    - draw a face
    - You draw two eyes and a jagged mouth on the pumpkin with your marker.
  cut-face:
    - holding pumpkin, hollow pumpkin, marked pumpkin, holding knife => grinning pumpkin, not marked pumpkin
    - carve the face
    - You follow the lines on the gutted pumpkin with the knife. The drawing is cut away and a grin is left.
  illuminate:
    - hero-at s, prop-at pumpkin s, grinning pumpkin, holding tealight, holding match => glowing pumpkin, not holding tealight, not holding match
    - light a candle inside
    - The carved pumpkin stands before you. You drop in your tealight and strike your only match. It glows.
init: hero-at patch, prop-at pumpkin1 patch, holding knife1, holding scoop1, holding marker1, holding tealight1, holding match1
goal: glowing pumpkin1, prop-at pumpkin1 porch
