description: A girl bargains at a goblin fair to win back what was stolen from her brother. No goblin will deal with her while it is offended.
predicates:
  at-stall goblin: she stands at the goblin's stall
  sells goblin ware: the goblin has the ware
  owns ware: she has the ware
  covets goblin ware: the goblin wants the ware
  offended goblin: the goblin is insulted
  has-shadow: she still has her own shadow
  holds-shadow goblin: the goblin keeps her shadow
  glamoured ware: an illusion covers the ware
  seeing-stone ware: the ware is a stone with a hole in it
actions:
  wander:
    - at-stall a, not = a b => at-stall b, not at-stall a
    - Go to another stall.
    - Past the fiddlers and the jars of bottled shadows she goes, from one goblin's booth to another's, buying nothing on the way.
  curtsy:
    - at-stall g, offended g => not offended g
    - Apologise to a goblin.
    - Before the booth of a sulking goblin she bows low and praises its ears, until it is mollified.
  barter:
    - at-stall g, owns mine, covets g mine, sells g theirs, not offended g => owns theirs, sells g mine, not owns mine, not sells g theirs
    - Swap one thing for another.
    - She lays on the counter something of hers that the goblin craves, and takes one of its wares in exchange.
  pledge-shadow:
    - at-stall g, sells g w, has-shadow, not offended g => owns w, holds-shadow g, not has-shadow, not sells g w
    - Pay with your shadow.
    - Having no coin, she lets the stallholder snip her shadow from her heels and keep it, and carries off one of its goods.
  ransom-shadow:
    - at-stall g, holds-shadow g, owns w, covets g w, not offended g => has-shadow, sells g w, not holds-shadow g, not owns w
    - Buy your shadow back.
    - The goblin that keeps her shadow stitches it on again in return for a thing it desires, which joins its stock.
  see-through:
    - at-stall g, sells g w, glamoured w, owns s, seeing-stone s => offended g, not glamoured w
    - Expose a fake.
    - She peers through her holed stone at an enchanted ware on the stall. The illusion falls away, and the seller takes it very badly.
init: has-shadow, at-stall nib, offended grub, sells grub voice, covets grub ribbon, owns ribbon
goal: owns voice, has-shadow
