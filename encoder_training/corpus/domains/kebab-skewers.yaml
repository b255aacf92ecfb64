description: Chunks are threaded on skewers and only come off at the tip.
predicates:
  tip chunk skewer: the chunk is the outermost on the skewer
  against chunk chunk: the first chunk was threaded right after the second
  hilt chunk skewer: the chunk is next to the handle
  naked skewer: the skewer is empty
  in chunk bowl: the chunk is in the bowl
  meat chunk: the chunk is meat
  marinade bowl: the bowl contains marinade
actions:
  thread-first:
    - in c b, naked s => tip c s, hilt c s, not in c b, not naked s
    - Start a skewer.
    - Take a chunk from its bowl and slide it down an empty skewer. Being alone there, it is both next to the handle and outermost. The chunk is out of the bowl, and the skewer is not empty any more.
  thread-meat:
    - in c b, marinade b, meat c, tip d s, not meat d => tip c s, against c d, not tip d s, not in c b
    - Add meat after a vegetable.
    - A chunk of meat is taken out of a bowl of marinade and threaded on a skewer whose outermost chunk is not meat. It sits right against that chunk and replaces it as the outermost one.
  thread-veg:
    - in c b, not meat c, tip d s, meat d => tip c s, against c d, not tip d s, not in c b
    - Add a vegetable after meat.
    - Chunk ?c, which is not meat, leaves bowl ?b for skewer ?s, whose outermost chunk ?d must be meat. Afterwards ?c is against ?d, and ?c is outermost while ?d is not. The bowl need not contain marinade.
  pull-off:
    - tip c s, against c d, not marinade b => in c b, tip d s, not tip c s, not against c d
    - Remove the end chunk.
    - The outermost chunk of a skewer is pulled away from the chunk it was threaded after and dropped into a bowl without marinade. It is no longer outermost, and the chunk that was behind it takes that position.
  strip:
    - tip c s, hilt c s => in c b, naked s, not tip c s, not hilt c s
    - Remove the only chunk.
    - When the outermost chunk is also the one next to the handle, it can be slid off into any bowl at all. The chunk then lies in the bowl and holds neither position on the skewer, which is empty.
  tip-to-tip:
    - tip c s, against c d, tip e t, not = s t => tip c t, against c e, tip d s, not tip c s, not against c d, not tip e t
    - Slide a chunk to another skewer.
    - Imagine holding two different skewers point to point. The outermost chunk of the first slides away from its neighbour, which becomes outermost there. It comes to rest against the outermost chunk of the second, and takes over from it as that skewer's outermost.
init: in onion b1, in lamb b2, marinade b2, meat lamb, naked s1
goal: against lamb onion
