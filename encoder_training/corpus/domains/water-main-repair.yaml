description: A gang mends a burst water main under a street.
predicates:
  burst main: Burst pipe
  feeds valve main: Valve serving the pipe
  shut valve: Valve closed
  exposed main: Pipe dug out
  flooded main: Water in the hole
  spare clamp: Clamp in stock
  flushed main: Pipe flushed
  residents-warned main: Customers notified
  metered main: Flow meter fitted
actions:
  card-houses:
    - not residents-warned m => residents-warned m
    - Tell the neighbours the water is going off.
    - Put a card through every door on the run. Once is enough, skip it if they've been told.
  close-valve:
    - feeds v m, residents-warned m => shut v
    - Turn the water off.
    - Customers on the main have to know first. Then get the key on the valve that supplies it and wind it right down.
  dig:
    - burst m => exposed m, flooded m
    - Dig down to the leak.
    - Break the road over the split pipe and dig till you see it. Hole will fill with water, always does.
  pump-out:
    - flooded m, feeds v m, shut v => not flooded m
    - Get the water out of the hole.
    - No use pumping with the supply valve open. With it off, drop the sub pump in and run till the trench is dry.
  clamp-pipe:
    - burst m, exposed m, not flooded m, spare c => not burst m, not spare c, not flushed m
    - Patch the pipe.
    - Dry hole, pipe uncovered, one collar off the van. Bolt it round the split and the leak's cured. Muck gets in, so any earlier flush doesn't count.
  open-valve:
    - shut v => not shut v
    - Turn the water back on.
    - Wind the closed valve up slowly, quarter turn at a time, or you'll hammer the whole street.
  flush:
    - feeds v m, not shut v, not burst m => flushed m
    - Run the dirty water off.
    - Pipe sound and its valve open, let the hydrant run until it comes clear.
  backfill:
    - exposed m, not burst m => not exposed m
    - Fill in the hole.
    - Bury the mended pipe again, sand first and then stone, whacked down in layers.
init: burst m1, feeds v1 m1, spare c1
goal: flushed m1, not exposed m1
