description: A soft drinks line is changed between products and bottle sizes. Nothing is adjusted or washed while the line runs.
predicates:
  running line: True if the line is in motion
  set-for line size: True if the guides suit the bottle size
  primed line drink: True if the drink is in the filler
  drained line: True if the filler is empty
  sanitised line: True if the filler has been washed
  labels line drink: True if the drink's labels are on the reel
  produced drink size: True if a batch of the drink in that size exists
  sugar-free drink: True if the drink has no sugar
actions:
  stop:
    - running l => not running l
    - Stop the line.
    - Thousands of bottles are rattling past. You hit the button and everything coasts to rest.
  drain:
    - primed l d, not running l => drained l, not primed l d
    - Empty the filler.
    - You open the bottom valve and what's left of the current drink gurgles away, leaving the bowl empty but sticky.
  wash:
    - drained l, not running l => sanitised l
    - Clean the pipes.
    - Once there's nothing in the filler, you send hot caustic and a rinse round it, and it's hygienic again.
  prime:
    - drained l, sanitised l => primed l d, not drained l, not sanitised l
    - Bring in the next drink.
    - You let the new flavour flood an empty, freshly washed filler. Naturally it doesn't count as washed after that.
  resize:
    - set-for l a, not running l => set-for l b, not set-for l a
    - Adjust for another bottle.
    - You swap the star wheels, and the line that suited the old size now suits the new size instead.
  change-reel:
    - labels l a, not running l => labels l b, not labels l a
    - Change the labels.
    - Off comes the previous drink's reel, and on goes the reel for the next one.
  run-batch:
    - primed l d, labels l d, set-for l s, not running l => produced d s, running l
    - Bottle a batch.
    - Provided the filler and the labeller agree on the drink and the guides match the size, you start the idle line and the batch rolls off. The line keeps going afterwards.
init: running l1, primed l1 cola, labels l1 cola, set-for l1 small
goal: produced lemon large
