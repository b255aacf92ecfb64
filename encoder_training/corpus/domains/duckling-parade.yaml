description: Ducklings follow one another in a file behind a hen.
predicates:
  trails chick chick: the first duckling is right behind the second
  heels chick hen: the duckling is right behind the hen
  hindmost chick hen: the duckling ends the hen's file
  childless hen: no duckling follows the hen
  stray chick: the duckling follows nobody
  bold chick: the duckling is pushy
  calling hen: the hen is quacking
actions:
  gather-first:
    - stray c, childless h, calling h => heels c h, hindmost c h, not stray c, not childless h
    - A stray follows a lone hen.
    - A stray duckling runs to a quacking hen that has no followers. It is then right behind her and also the end of her file. The duckling is no longer a stray and the hen is no longer childless.
  gather-next:
    - stray c, hindmost d h, calling h => trails c d, hindmost c h, not stray c, not hindmost d h
    - A stray joins the end.
    - Stray duckling ?c answers the quacking hen ?h and falls in right behind ?d, which has been the end of her file. Now ?c ends the file instead of ?d, and it is not a stray any more.
  barge-in:
    - stray c, bold c, heels d h => heels c h, trails d c, not heels d h, not stray c
    - A pushy stray takes first place.
    - Imagine a pushy stray that will not wait to be called. It squeezes in right behind a hen, displacing the duckling that was there. As a result the displaced one trails the newcomer rather than the hen, and the newcomer is no longer astray.
  straggle:
    - hindmost c h, trails c d, not calling h => stray c, hindmost d h, not hindmost c h, not trails c d
    - The last duckling gets lost.
    - While a hen is silent, the duckling at the end of her file can lose sight of the duckling it trails. It becomes a stray, neither trailing nor ending the file, and the one that was ahead of it is now the end.
  abandon:
    - hindmost c h, heels c h, not calling h => stray c, childless h, not hindmost c h, not heels c h
    - The only duckling gets lost.
    - A silent hen loses her only duckling, the one that is both right behind her and the end of her file. It holds neither position afterwards and is a stray, and the hen has no followers.
  adopt-brood:
    - heels c h, hindmost d h, childless g, calling g => heels c g, hindmost d g, childless h, not heels c h, not hindmost d h, not childless g
    - Another hen takes the whole file.
    - A quacking hen with no followers lures away another hen's entire file. Its first duckling is now right behind her, and its last ends her file, rather than the old hen's. The old hen is left childless and the new one is not.
init: stray pip, stray dot, childless ma, calling ma
goal: trails dot pip
