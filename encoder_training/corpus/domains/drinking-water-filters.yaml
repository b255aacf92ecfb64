description: A waterworks runs and washes its rapid sand filters.
predicates:
  in-service filter: the filter is producing drinking water
  blinded filter: the sand is clogged
  drawn-down filter: the water above the sand has been drained
  scoured filter: the dirt has been loosened by air
  ripened filter: the filter's output runs clear
  washwater tank: the tank is full of wash water
  serves tank filter: the tank is piped to the filter
  covered filter: the filter has a roof
actions:
  take-off-line:
    - in-service f => not in-service f
    - Stop using a filter.
    - Inlet and outlet of a working filter closed - no more goes from it to supply.
  draw-down:
    - not in-service f => drawn-down f
    - Lower the water.
    - Filter off line - drain cracked open - level falls to just over the sand.
  air-scour:
    - drawn-down f, blinded f => scoured f
    - Bubble air through the sand.
    - Level lowered - bed choked - blower shakes the dirt off the grains - still choked until it's washed.
  backwash:
    - scoured f, serves t f, washwater t => not blinded f, not scoured f, not washwater t, not drawn-down f, not ripened f
    - Wash the sand.
    - Dirt already loosened - the filter's own tank emptied up through the bed - sand clean, level back up, nothing loose left - first water will be cloudy.
  refill-tank:
    - in-service f, not washwater t => washwater t
    - Refill the wash tank.
    - Tank empty - some filter on line to supply it - pumped to the top.
  run-to-waste:
    - not blinded f, not in-service f => ripened f
    - Rinse until clear.
    - Clean bed - still off line - output sent down the drain till the cloudiness goes.
  put-on-line:
    - ripened f, not drawn-down f => in-service f
    - Use the filter again.
    - Running clear - water at full height - outlet opened to the town.
init: in-service f1, blinded f1, in-service f2, serves t1 f1
goal: in-service f1, not blinded f1
