description: A fantasy quest among floating islands, where travellers tame whales that swim through the sky.
predicates:
  on-isle rider isle: the rider stands on the island
  moored whale isle: the whale floats beside the island
  riding rider whale: the rider is on the whale's back
  trusts whale rider: the whale is tame towards the rider
  hungry whale: the whale wants food
  has-stardust rider: the rider has a pouch of stardust
  crater isle: a fallen star lies on the island
  stormbound isle: a storm surrounds the island
  knows-song rider: the rider knows the whale song
actions:
  scrape-stardust:
    - on-isle r i, crater i => has-stardust r, not crater i
    - Gather stardust.
    - Kneeling on an island where a star came down, the rider scrapes it into a pouch until nothing of it is left.
  feed:
    - on-isle r i, moored w i, has-stardust r, hungry w => trusts w r, not hungry w, not has-stardust r
    - Feed a whale.
    - The rider flings their stardust to a famished whale off the island's edge. Sated, it becomes their friend.
  learn-song:
    - trusts w r, not knows-song r => knows-song r
    - Learn to sing like a whale.
    - A befriended whale hums its song, night after night, to a rider who has never learnt it, until they have it by heart.
  climb-on:
    - on-isle r i, moored w i, trusts w r => riding r w, not on-isle r i
    - Mount the whale.
    - The rider steps off the cliff onto the back of a whale floating alongside. A wild one would roll away.
  swim:
    - riding r w, moored w a, not hungry w, not stormbound b, not = a b => moored w b, hungry w, not moored w a
    - Fly to another island.
    - A well-fed whale bears its rider to a different island where the sky is calm, and arrives with an empty belly.
  sing-down-storm:
    - knows-song r, riding r w, stormbound i => not stormbound i
    - Calm a storm with song.
    - From whaleback the rider sings the old song, and the tempest about a far island dies away.
  slide-off:
    - riding r w, moored w i => on-isle r i, not riding r w
    - Dismount.
    - The rider slips down a fin to whichever island the whale lies beside. The whale lingers there.
init: on-isle kai home, crater home, moored orla home, hungry orla, stormbound far
goal: on-isle kai far
