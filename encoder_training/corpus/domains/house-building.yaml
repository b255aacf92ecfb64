description: A builder puts up houses on plots.
predicates:
  permitted site: planning permission has been given
  excavated site: the trenches are dug
  foundation site: the foundation is laid
  walls site: the walls are up
  roofed site: the roof is on
  scaffolded site: scaffolding stands at the site
  scaffold_in_yard: the scaffolding is not in use
  delivered bricks site: the bricks are at the site
  ordered bricks: the bricks are on order
  signed_off site: the house has passed inspection
actions:
  excavate:
    - permitted s, not excavated s => excavated s
    - Dig the trenches.
    - Digging may begin on an untouched site as soon as there is planning permission.
  pour_foundation:
    - excavated s, not foundation s => foundation s
    - Lay the foundation.
    - Concrete is poured in the trenches of a site that lacks a foundation.
  deliver_bricks:
    - ordered b => delivered b s, not ordered b
    - Bring ordered bricks to a site.
    - The merchant fulfils an order by unloading the bricks at a site.
  erect_scaffold:
    - scaffold_in_yard, foundation s => scaffolded s, not scaffold_in_yard
    - Put up the scaffolding.
    - The firm's only scaffolding is taken from the yard and erected around a site with a foundation.
  build_walls:
    - foundation s, scaffolded s, delivered b s => walls s, not delivered b s
    - Lay bricks to make the walls.
    - Walls need a foundation, scaffolding and bricks on site. The bricks are used up.
  tile_roof:
    - walls s, scaffolded s => roofed s
    - Put the roof on.
    - From the scaffolding, roofers cover a house whose walls are up.
  strike_scaffold:
    - scaffolded s => scaffold_in_yard, not scaffolded s
    - Take the scaffolding down.
    - The scaffolding is removed from the site and returned to the yard.
  inspect:
    - roofed s, not scaffolded s => signed_off s
    - Have the finished house approved.
    - The inspector signs off a house that has its roof and no scaffolding around it.
init: permitted lot, ordered reds, scaffold_in_yard
goal: signed_off lot
