name: fun-run
description: A charity run passes along a chain of road sections. Runners go in waves, and marshals guard
  the sections. Each description states all the conditions and results of its action.
types:
  section: object
  marshal: object
  wave: object
predicates:
  (leads-to ?s - section ?t - section): section ?t comes straight after ?s
  (opening ?s - section): the course begins with ?s
  (final ?s - section): the course ends with ?s
  (closed ?s - section): ?s is closed to traffic
  (available ?m - marshal): ?m has no post
  (posted ?m - marshal ?s - section): ?m guards ?s
  (penned ?w - wave): ?w waits at the start
  (running ?w - wave ?s - section): ?w is on ?s
  (finished ?w - wave): ?w has crossed the line
actions:
  post-marshal: An available marshal takes up a post on any section, and is no longer available.
  recall-marshal: A marshal leaves their post and is available again. The section must not be closed.
  close-road: Closes a section that is not yet closed and has a marshal posted on it.
  reopen-road: Opens a closed section to traffic. No wave may be running on it.
  start-wave: A penned wave leaves the pen and runs on the opening section, which must be closed. Waves
    may share a section.
  advance: A wave leaves its section for the one straight after it, which must be closed.
  finish: A wave that runs on the final section leaves it and is finished.
problems:
- family-mile.pddl
- short-of-marshals.pddl
- stragglers.pddl
