description: Soybeans are made into a block of tofu.
types: {entity: beans bowl blender slurry muslin milk pulp pot nigari curds press tofu}
predicates:
  located corner: True if you are in that corner of the kitchen
  water_source corner: True if there is water in the corner
  heat_source corner: True if there is a burner in the corner
  possess entity: True if you possess the entity
  swollen entity: True if the entity has been soaked
  boiled entity: True if the entity has been boiled
  soiled entity: True if the entity needs washing
actions:
  cross_kitchen:
    - located a => located b, not located a
    - go to another corner
    - Walk from one corner of the kitchen to another.
  soak_beans:
    - located c, water_source c, possess beans, possess bowl => swollen beans
    - soak the soybeans
    - Cover the beans with water in a bowl, at the tap, and leave them to plump up.
  grind:
    - possess beans, swollen beans, possess blender => possess slurry, soiled blender, not possess beans
    - blend the beans
    - Whizz the soaked beans to a slurry. No beans remain, and the blender needs a wash.
  strain:
    - possess slurry, possess muslin, not soiled muslin => possess milk, possess pulp, soiled muslin, not possess slurry
    - squeeze out the soy milk
    - Wring the slurry through clean muslin, separating it into milk and pulp and dirtying the cloth.
  wash_up:
    - located c, water_source c, possess e, soiled e => not soiled e
    - wash something
    - Any dirty thing you have can be cleaned where there is water.
  simmer:
    - located c, heat_source c, possess milk, possess pot => boiled milk, soiled pot
    - boil the soy milk
    - Bring the milk to the boil in a pot on the burner. It always catches on the bottom of the pot.
  curdle:
    - possess milk, boiled milk, possess nigari => possess curds, not possess milk, not possess nigari
    - add the coagulant
    - Stir the packet of nigari into boiled milk and it breaks into curds.
  press_block:
    - possess curds, possess press, possess muslin, not soiled muslin => possess tofu, soiled muslin, not possess curds
    - press the curds into a block
    - Line the press with clean muslin and weigh the curds down until they are tofu. The cloth will want washing again.
init: located east, water_source east, heat_source west, possess beans1, possess bowl1, possess blender1, possess muslin1, possess pot1, possess nigari1, possess press1
goal: possess tofu1
