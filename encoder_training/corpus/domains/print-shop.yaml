description: A print shop produces bound brochures.
predicates:
  queued job: the job waits in the queue
  in-colour job: the job needs colour
  colour-press press: the press can print colour
  has-paper press: the tray of the press holds paper
  jammed press: the press is jammed
  printed job: the job has been printed
  trimmed job: the sheets are cut to size
  bound job: the job is stapled
  unopened ream: the ream is still wrapped
actions:
  refill-tray:
    - unopened r, not has-paper p => has-paper p, not unopened r
    - Load paper into a press.
    - A fresh ream is unwrapped and put in a press whose tray has run out.
  clear-jam:
    - jammed p => not jammed p, not has-paper p
    - Unjam a press.
    - The operator pulls all the paper out of a jammed press. It works again, with an empty tray.
  print-mono:
    - queued j, not in-colour j, has-paper p, not jammed p => printed j, not queued j, not has-paper p
    - Print a black and white job.
    - A queued job without colour runs on any press that has paper and is not jammed. It leaves the queue printed and uses up the paper.
  print-colour:
    - queued j, in-colour j, colour-press p, has-paper p, not jammed p => printed j, not queued j, not has-paper p
    - Print a colour job on a colour press.
    - A colour job from the queue needs a press that can do colour, loaded with paper and free of jams. The job is printed and the tray is emptied.
  trim:
    - printed j, not bound j => trimmed j
    - Cut the printed sheets to size.
    - The guillotine trims a printed job, which must happen before it is bound.
  staple:
    - printed j, trimmed j => bound j
    - Staple the brochure.
    - Sheets that are printed and trimmed are bound with two staples.
init: queued menu, in-colour menu, colour-press p1, jammed p1, unopened r1
goal: bound menu
