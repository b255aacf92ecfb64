description: Wet felting wool into slippers. Whatever is used in a step must be in the maker's tote, and tools stay there afterwards.
types: {goods: fleece carder batt template bundle soap kettle mat slipper shears}
predicates:
  maker-in space: The maker is in this space.
  splashproof space: This space may get wet.
  sunny space: This space gets the sun.
  tote goods: These goods are in the maker's tote.
  sodden goods: These goods are wet through.
  soaped goods: These goods have soap in them.
  shrunk goods: These goods have felted and shrunk.
actions:
  shift:
    - maker-in a => maker-in b, not maker-in a
    - go to another space
    - The maker picks up the tote and moves to a different space.
  card:
    - tote fleece, tote carder => tote batt, not tote fleece
    - comb the fleece
    - Raw fleece is brushed out on the carder and becomes a fluffy batt.
  wrap:
    - tote batt, tote template => tote bundle, not tote batt, not tote template
    - wrap wool round the template
    - The batt is layered round the foot template. Both disappear into a bundle.
  wet-out:
    - maker-in s, splashproof s, tote bundle, tote kettle, tote soap => sodden bundle, soaped bundle, not tote soap
    - soak the wool with soapy water
    - Somewhere that spills do not matter, the bundle is drenched from the kettle and the sliver of soap is rubbed away into it.
  roll:
    - tote bundle, sodden bundle, soaped bundle, tote mat => shrunk bundle
    - roll it until it felts
    - The wet, soapy bundle is rolled to and fro in the mat some five hundred times until the fibres lock and it gets smaller.
  cut-open:
    - tote bundle, shrunk bundle, tote shears => tote slipper, sodden slipper, tote template, not tote bundle
    - cut the opening for the foot
    - Snipping the felted bundle open gives a wet slipper, and the maker gets the template back.
  sun-dry:
    - maker-in s, sunny s, tote g, sodden g => not sodden g
    - dry something in the sun
    - The maker sits in a sunny spot with something wet until it is dry.
init: maker-in studio, splashproof yard, sunny yard, tote fleece1, tote carder1, tote template1, tote soap1, tote kettle1, tote mat1, tote shears1
goal: tote slipper1, not sodden slipper1
