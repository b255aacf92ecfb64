description: Skiers ride lifts and ski down runs.
predicates:
  skier-at skier station: the skier is at the station
  chairlift station station: a lift goes from the first station up to the second
  piste station station: a run goes from the first station down to the second
  steep station station: the run between the stations is difficult
  expert skier: the skier is experienced
  has-ticket skier: the skier has a lift ticket
  kiosk station: tickets are sold at the station
  school station: lessons are given at the station
  stormy: the wind is too strong for the lifts
actions:
  buy-ticket:
    - skier-at s t, kiosk t, not has-ticket s => has-ticket s
    - Buy a ticket at a kiosk.
    - A skier who has no ticket gets one at a station where they are sold.
  ride-lift:
    - skier-at s a, chairlift a b, has-ticket s, not stormy => skier-at s b, not skier-at s a, not has-ticket s
    - Take the lift up.
    - Picture yourself at the bottom of a chairlift, ticket in hand. As long as there is no storm, you hand in the ticket and are carried up. You are now at the top station rather than the bottom one.
  ski-easy-run:
    - skier-at s a, piste a b, not steep a b => skier-at s b, not skier-at s a
    - Ski down a gentle run.
    - Anyone can follow a run that is not steep from their station to the one at its foot.
  ski-steep-run:
    - skier-at s a, piste a b, steep a b, expert s => skier-at s b, not skier-at s a
    - An expert skis down a difficult run.
    - Similar to the easy run, but this piste is steep and only an expert may take it to the station below.
  take-lesson:
    - skier-at s t, school t, not expert s => expert s
    - Take a lesson.
    - A beginner at the ski school's station is taught until they are an expert.
  wait-out-storm:
    - stormy => not stormy
    - Wait for the wind to drop.
    - Everyone has a hot drink until the storm is over.
init: skier-at uma village, kiosk village, school village, chairlift village peak, piste peak lake, steep peak lake, stormy
goal: skier-at uma lake
