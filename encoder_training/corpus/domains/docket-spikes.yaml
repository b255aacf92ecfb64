description: Clerks move dockets between spikes, on which only the top one can be reached.
predicates:
  top docket spike: the docket is uppermost on the spike
  covers docket docket: the first docket lies on the second
  in-hand docket clerk: the clerk holds the docket
  free clerk: the clerk holds nothing
  stamped docket: the docket is marked paid
  torn docket: the docket is ripped
  for-paid spike: the spike is meant for paid dockets
actions:
  unspike:
    - top d s, covers d e, free c => in-hand d c, top e s, not top d s, not covers d e, not free c
    - Take the top docket.
    - A clerk holding nothing lifts the uppermost docket of a spike off the one it lies on. That lower docket becomes the uppermost in its place. The clerk has the lifted docket in hand and is no longer free.
  spike-paid:
    - in-hand d c, stamped d, for-paid s, top e s => top d s, covers d e, free c, not top e s, not in-hand d c
    - File a paid docket.
    - A clerk pushes the stamped docket they hold onto a spike meant for paid ones. It lies on the docket that was uppermost and replaces it at the top. The clerk has let go of it and is free.
  spike-unpaid:
    - in-hand d c, not stamped d, not for-paid s, top e s => top d s, covers d e, free c, not top e s, not in-hand d c
    - File an unpaid docket.
    - Clerk ?c puts the unstamped docket ?d from their hand on spike ?s, which must not be meant for paid dockets. It covers ?e, which stops being uppermost as ?d becomes so. The clerk then holds nothing.
  rip-out:
    - covers a b, covers b d, free c => in-hand b c, covers a d, torn b, not covers a b, not covers b d, not free c
    - Tear a docket from the middle.
    - Imagine an impatient clerk with empty hands yanking out a docket from between two others. As a result it is ripped and in the clerk's hand, touching neither neighbour, and the docket that was above it lies on the one that was below.
  stamp-for:
    - in-hand d a, free b, not torn d => stamped d, in-hand d b, free a, not in-hand d a, not free b
    - Have a colleague stamp it.
    - A clerk gives an untorn docket to an empty-handed colleague, who marks it paid and keeps hold of it. The first clerk is then free and without the docket, and the colleague's hands are occupied.
  trade:
    - in-hand d a, in-hand e b, not = a b => in-hand d b, in-hand e a, not in-hand d a, not in-hand e b
    - Two clerks swap dockets.
    - Two different clerks, each with a docket in hand, exchange them across the desk. Each ends up holding the other's docket and not their own. Nothing is stamped or spiked, and neither clerk becomes free.
init: top d1 s1, covers d1 d2, free al, free bo
goal: stamped d1
