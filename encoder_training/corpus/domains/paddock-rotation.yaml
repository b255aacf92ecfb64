description: Farmers rotate herds round a ring of paddocks whose grass is measured.
predicates:
  grazes herd paddock: the herd is in the paddock
  resting paddock: no herd is in the paddock
  gate paddock paddock: a gate opens from the first paddock into the second
  grass paddock height: the height of the paddock's grass
  taller height height: the first height is one above the second
  hungry herd: the herd needs feeding
  boggy paddock: the paddock is churned to mud
actions:
  drive-on:
    - grazes h a, gate a b, resting b, not boggy b => grazes h b, resting a, hungry h, not grazes h a, not resting b
    - Move a herd forward.
    - A herd is driven through a gate that opens from its paddock into one that has no herd and is not muddy. The walk makes it hungry. The new paddock is occupied, and the old one is left to rest.
  drive-back:
    - grazes h b, gate a b, resting a => grazes h a, resting b, boggy b, not grazes h b, not resting a
    - Move a herd back.
    - Herd ?h is forced from ?b back into the unoccupied paddock ?a, whose gate opens into ?b. Milling about churns ?b to mud. Afterwards the herd occupies ?a, and ?b has no herd.
  graze:
    - grazes h p, hungry h, grass p t, taller t s => grass p s, not grass p t, not hungry h
    - The herd eats.
    - A hungry herd crops the paddock it is in. The grass goes from its present height to the one below, so there must be a lower height. The herd stays there and is hungry no longer.
  reach-through:
    - grazes h a, gate a b, hungry h, grass b t, taller t s => grass b s, not grass b t, not hungry h
    - Eat through the gate.
    - Imagine a hungry herd pushing its heads through the gate into the next paddock. As a result that paddock's grass, rather than its own, is one height shorter than before, and the herd's hunger is satisfied.
  regrow:
    - resting p, not boggy p, grass p s, taller t s => grass p t, not grass p s
    - Let the grass grow.
    - In a paddock that has no herd and is not churned to mud, the grass grows from its present height to the one above. The old height ceases to apply, and the paddock goes on resting.
  exchange-herds:
    - grazes h a, grazes k b, gate a b, not hungry h => grazes h b, grazes k a, not grazes h a, not grazes k b
    - Two herds swap paddocks.
    - Two herds pass each other in a gateway. The one going the way the gate opens must not be hungry. Each leaves its paddock and ends up in the other's, so neither paddock gets a rest.
init: grazes goats p1, gate p1 p2, resting p2, grass p2 h1, taller h1 h0
goal: grazes goats p2, grass p2 h0
