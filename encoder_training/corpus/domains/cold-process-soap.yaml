description: Making soap at home from oil and lye.
types: {article: goggles lye water jug oil blender batter mould loaf wire bar}
predicates:
  whereabouts zone: the soaper is in the zone
  airy zone: the zone is well ventilated
  owns-now article: the soaper possesses the article
  worn article: the article is being worn
  caustic article: the article contains lye solution
  scalding article: the article is very hot
  occupied article: the article has soap setting in it
  cured article: the article has finished curing
actions:
  relocate:
    - whereabouts a => whereabouts b, not whereabouts a
    - go somewhere else
    - "Precondition: the soaper is in the origin zone. Effect: the soaper is in the destination zone and not in the origin."
  wear-goggles:
    - owns-now goggles => worn goggles
    - protect your eyes
    - Goggles in the soaper's possession are put on. They remain in the soaper's possession.
  dissolve-lye:
    - whereabouts z, airy z, worn goggles, owns-now lye, owns-now water, owns-now jug => caustic jug, scalding jug, not owns-now lye, not owns-now water
    - stir the lye into water
    - Requires a ventilated zone, eye protection, lye, water and a jug. Lye and water are consumed. The jug holds a caustic solution and becomes very hot.
  cool:
    - scalding a => not scalding a
    - let it cool down
    - A hot article is left until it reaches room temperature. Its contents are unchanged.
  blend:
    - owns-now jug, caustic jug, not scalding jug, owns-now oil, owns-now blender => owns-now batter, not owns-now oil, not caustic jug
    - blend the lye with the oil
    - The cooled solution is emptied from the jug into the oil and worked with a stick blender. The oil is replaced by batter.
  pour:
    - owns-now batter, owns-now mould, not occupied mould => occupied mould, not owns-now batter
    - pour the batter into a mould
    - All batter is transferred to an empty mould, which is then in use.
  unmould:
    - owns-now mould, occupied mould => owns-now loaf, not occupied mould
    - turn out the block of soap
    - A full mould is inverted. This yields a loaf and frees the mould.
  cut-and-cure:
    - whereabouts z, airy z, owns-now loaf, owns-now wire => owns-now bar, cured bar, not owns-now loaf
    - slice into bars and leave to cure
    - In a zone with good airflow the loaf is divided by means of a wire. The loaf ceases to exist; a cured bar is obtained.
init: whereabouts kitchen, airy patio, owns-now goggles1, owns-now lye1, owns-now water1, owns-now jug1, owns-now oil1, owns-now blender1, owns-now mould1, owns-now wire1
goal: cured bar1
