description: Cruise passengers spend a day in port.
predicates:
  on-ship passenger: the passenger is aboard
  ashore passenger: the passenger is on land
  moored port: the ship is tied up or anchored at the port
  at-sea: the ship is under way
  cleared port: the port's officials allow landing
  gangway-down: the gangway is out
  has-voucher passenger tour: the passenger has booked the tour
  offered tour port: the tour runs from the port
  enjoyed passenger tour: the passenger has been on the tour
actions:
  arrive:
    - at-sea => moored p, not at-sea
    - Pull into port.
    - While most passengers are still at breakfast and the gangway is stowed below, the ship ends her passage and makes fast at a port.
  clear-customs:
    - moored p => cleared p
    - Get permission to land.
    - Officials of the port where the ship lies come aboard, drink coffee with the purser, glance at the tour lists and stamp the landing papers.
  lower-gangway:
    - moored p, cleared p => gangway-down
    - Put out the walkway.
    - Deckhands swing the gangway onto the quay, once the ship is tied up and the local authorities have given their consent. Nobody crosses yet.
  book-tour:
    - on-ship x, offered t p => has-voucher x t
    - Book an excursion.
    - The excursion desk on deck five is open at sea and in harbour alike. A passenger on board picks a tour from some port's list and gets a voucher.
  disembark:
    - on-ship x, gangway-down => ashore x, not on-ship x
    - Go ashore.
    - Some have tours booked and some only want postcards. Either way, the passenger walks off the ship by the lowered gangway onto dry land.
  take-tour:
    - ashore x, has-voucher x t, offered t p, moored p => enjoyed x t, not has-voucher x t
    - Go on the excursion.
    - A guide with an umbrella collects the voucher from a landed passenger and leads the outing, which must be one that runs from today's port.
  reboard:
    - ashore x, gangway-down => on-ship x, not ashore x
    - Get back on the ship.
    - Sunburnt and laden with souvenirs, the passenger leaves the quay and climbs the gangway, which stays out for the stragglers.
  sail:
    - moored p => at-sea, not moored p, not gangway-down, not cleared p
    - Leave port.
    - The horn sounds, the gangway is hauled in and the ship casts off, with or without everybody. Her landing permission for that port lapses.
init: at-sea, on-ship pat, offered ruins kos
goal: enjoyed pat ruins, on-ship pat
