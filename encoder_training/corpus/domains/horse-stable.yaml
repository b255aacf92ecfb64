description: A groom looks after horses and gets them ready to ride.
predicates:
  in-stall horse stall: the horse stands in the stall
  stall-empty stall: the stall has no horse
  led horse: the groom is leading the horse
  groom-free: the groom is not leading any horse
  in-paddock horse: the horse is out at grass
  muddy horse: the horse is dirty
  saddled horse saddle: the horse wears the saddle
  on-peg saddle: the saddle hangs in the tack room
  exercised horse: the horse has been ridden
actions:
  catch:
    - in-paddock h, groom-free => led h, not in-paddock h, not groom-free
    - Catch a horse in the paddock.
    - The groom, who can only manage one horse at a time, puts a halter on one that is out at grass and leads it away.
  stable:
    - led h, stall-empty s => in-stall h s, groom-free, not led h, not stall-empty s
    - Put the horse in a stall.
    - The horse being led walks into an empty stall and is let go. The stall is occupied, and the groom is free to do something else.
  lead-out:
    - in-stall h s, groom-free => led h, stall-empty s, not in-stall h s, not groom-free
    - Bring a horse out of its stall.
    - A groom who has no other horse leads this one from its stall, leaving the stall empty.
  turn-loose:
    - led h => in-paddock h, groom-free, muddy h, not led h
    - Let the horse go in the paddock.
    - The groom releases the horse on the grass, where it promptly rolls in the mud.
  brush:
    - in-stall h s, muddy h => not muddy h
    - Brush a horse clean.
    - A muddy horse is groomed while it stands in a stall.
  tack-up:
    - in-stall h s, on-peg d, not muddy h => saddled h d, not on-peg d
    - Saddle a clean horse.
    - A saddle is taken off its peg and put on a stabled horse that has no mud on it.
  ride:
    - led h, saddled h d => exercised h, muddy h
    - Ride a saddled horse.
    - The groom mounts the saddled horse they are leading. It comes back exercised and dirty.
init: in-paddock star, muddy star, groom-free, stall-empty s1, on-peg brown
goal: exercised star
