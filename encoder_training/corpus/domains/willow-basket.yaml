description: From osier bed to finished basket.
types: {asset: rods secateurs bodkin base basket weight cane}
predicates:
  weaver-pos place: the weaver is at the place
  osiers-at place: willow grows at the place
  trough-at place: there is a water trough at the place
  bears asset: the weaver bears the asset
  steeping asset place: the asset lies under water at the place
  pliable asset: the asset bends without cracking
  handled asset: the asset has a handle
  trimmed asset: the asset has no loose ends
actions:
  trudge:
    - weaver-pos a => weaver-pos b, not weaver-pos a
    - walk to another place
    - The weaver sets off from one place and arrives at another.
  harvest:
    - weaver-pos p, osiers-at p, bears secateurs => bears rods
    - cut some willow
    - Where willow grows, a weaver with secateurs can cut an armful of rods. The bed is big enough never to run out.
  submerge:
    - weaver-pos p, trough-at p, bears rods, bears weight => steeping rods p, not bears rods, not bears weight
    - put the rods in to soak
    - The rods are laid in the trough with the weight on top, and the weaver leaves both of them there.
  haul-out:
    - weaver-pos p, steeping rods p => bears rods, pliable rods, not steeping rods p
    - take the rods out of the water
    - Lifted from where they were soaking, the rods are supple and in the weaver's arms again.
  weave-base:
    - bears rods, pliable rods, bears bodkin => bears base
    - weave the bottom
    - A few of the supple rods are split with the bodkin and woven into a round base. Most of the armful remains.
  weave-sides:
    - bears base, bears rods, pliable rods => bears basket, not bears base, not bears rods
    - weave up the sides
    - The rest of the softened rods are worked up from the base, so that base and rods have become a basket.
  add-handle:
    - bears basket, bears cane, bears bodkin => handled basket, not bears cane
    - fit a handle
    - The bodkin opens a gap on each side of the basket and the cane is bent over and pushed in for good.
  pick-off:
    - bears basket, bears secateurs => trimmed basket
    - snip the stray ends
    - Every end that sticks out of the basket is clipped with the secateurs.
init: weaver-pos marsh, osiers-at marsh, trough-at barn, bears secateurs1, bears bodkin1, bears weight1, bears cane1
goal: handled basket1, trimmed basket1
