description: Engineers restore electricity after a storm.
predicates:
  live station: the station has power
  joins line station station: the line runs from the first station to the second
  damaged line: the line is broken
  closed line: the breaker of the line is closed
  earthed line: the line is earthed for safe work
  crew-at station: the repair crew is at the station
  has-generator station: the station has a diesel generator
  has-diesel station: there is fuel at the station
actions:
  dispatch-crew:
    - crew-at a => crew-at b, not crew-at a
    - Send the crew to another station.
    - The repair crew packs up at one station and drives to a second.
  earth-line:
    - not closed l, not earthed l => earthed l
    - Earth a disconnected line.
    - A line whose breaker is open, and which is not earthed already, gets an earth connection.
  repair-line:
    - crew-at a, joins l a b, damaged l, earthed l => not damaged l, not earthed l
    - Mend a broken line.
    - The crew, at the station where a damaged line starts, repairs it. The line has to be earthed for the work, and the earth is removed when they finish.
  close-breaker:
    - joins l a b, live a, not damaged l, not earthed l => closed l, live b
    - Switch a line in to power the next station.
    - An intact, unearthed line from a live station is switched in. Its breaker is closed and the station at the far end gets power.
  open-breaker:
    - joins l a b, closed l => not closed l, not live b
    - Switch a line out.
    - Opening the closed breaker of a line cuts off the station that it feeds.
  start-generator:
    - crew-at s, has-generator s, has-diesel s, not live s => live s, not has-diesel s
    - Power a dead station from its generator.
    - At a station without power that has a generator and fuel, the crew starts the engine. The fuel is burnt and the station comes alive.
init: crew-at town, has-generator dam, has-diesel dam, joins l1 dam town, damaged l1
goal: live town
