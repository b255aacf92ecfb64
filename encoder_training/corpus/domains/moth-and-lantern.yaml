description: A board game in which moths flit between lamp posts. A moth can only ever fly to a post whose lantern is burning. A dazzled moth can neither fly nor feed.
predicates:
  perched moth post: True if the moth sits on the post
  beside post post: True if the second post neighbours the first
  burning post: True if the lantern on the post is alight
  dazzled moth: True if the moth is stunned by light
  webbed post: True if a cobweb hangs on the post
  stuck moth: True if the moth is caught
  nectar post: True if a nectar token lies at the post
  fed moth: True if the moth has eaten
actions:
  kindle:
    - not burning p => burning p
    - Light a lamp.
    - On your turn you may pick any dark post and flip its lantern tile to the yellow side.
  snuff:
    - burning p => not burning p
    - Put a lamp out.
    - Flip a glowing lantern to its black side. Moths sitting there stay put, and any nectar or cobweb remains too.
  flit:
    - perched m a, beside a b, burning b, not dazzled m, not stuck m, not webbed b => perched m b, dazzled m, not perched m a
    - Fly to the next post.
    - Move a moth that is not caught to a neighbouring post free of cobwebs. It arrives stunned by the glare.
  flit-into-web:
    - perched m a, beside a b, burning b, not dazzled m, not stuck m, webbed b => perched m b, stuck m, not perched m a
    - Blunder into a cobweb next door.
    - An uncaught moth leaves its perch for an adjacent post that the spider has covered, and is trapped there.
  recover:
    - perched m p, dazzled m, not burning p => not dazzled m
    - Rest in the dark.
    - A stunned moth gets its sight back, provided the lantern on its own post is out.
  tear-free:
    - perched m p, stuck m, fed m => not stuck m, not webbed p, not fed m
    - Struggle out of the web.
    - A trapped moth with a full belly rips loose. This destroys the cobweb on its post and leaves it hungry again.
  sip:
    - perched m p, nectar p, not dazzled m => fed m, not nectar p
    - Drink the nectar.
    - Take the nectar token from under your moth and return it to the box; the moth now counts as having eaten.
init: perched luna p1, beside p1 p2, nectar p2
goal: fed luna
