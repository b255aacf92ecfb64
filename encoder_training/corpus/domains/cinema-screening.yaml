description: Staff run the screens of a small cinema.
predicates:
  ingested film screen: the film is on the screen's server
  licensed film: the distributor has authorised showings
  doors-open screen: the public may enter
  audience-in screen: people are in the seats
  littered screen: the auditorium is dirty
  lights-up screen: the house lights are on
  playing film screen: the film is running on the screen
  shown film: the film has had a complete showing
actions:
  ingest:
    - licensed f => ingested f s
    - Load the film.
    - Distributor's given the go-ahead, so copy the title onto that screen's server. Takes about half an hour.
  sweep:
    - littered s, lights-up s, not audience-in s => not littered s
    - Clear up the popcorn.
    - Room empty, house lights on, go along the rows with a bag till the mess is gone.
  open-doors:
    - not littered s, not doors-open s => doors-open s
    - Open the auditorium.
    - Hook back the closed doors, but never on a dirty house. Check the floor first.
  seat-audience:
    - doors-open s, lights-up s => audience-in s
    - Let people take their seats.
    - With the doors open and enough light to see the steps, tear tickets until the rows are filled.
  roll:
    - ingested f s, audience-in s, lights-up s => playing f s, not lights-up s, not doors-open s
    - Start the film.
    - Crowd's in and the title's on the server. One button shuts the doors, takes the lights from on to off and starts the picture.
  finish:
    - playing f s => shown f, lights-up s, not playing f s
    - The credits end.
    - Picture runs out, counts as a full showing, house lights come on by themselves. Punters are still sat there.
  clear-house:
    - audience-in s, lights-up s => littered s, not audience-in s
    - See the audience out.
    - Once the lights are on, usher everyone through the side exit. They always leave a mess behind.
init: licensed jaws, littered s1, lights-up s1
goal: shown jaws
