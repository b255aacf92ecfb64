description: Food is moved between freezers so that one can be defrosted.
predicates:
  kept_in food freezer: Indicates whether the food is in the freezer
  in_coolbag food: Indicates whether the food is in the cool bag
  running freezer: Indicates whether the freezer is switched on
  door_open freezer: Indicates whether the freezer is open
  iced_up freezer: Indicates whether the freezer is thick with frost
  puddled freezer: Indicates whether meltwater stands in the freezer
  has_contents freezer: Indicates whether there is food in the freezer
  labelled food: Indicates whether the food is dated
actions:
  open_door:
    - not door_open f => door_open f
    - open the freezer
    - Tug on the handle of a shut freezer until the seal lets go.
  close_door:
    - door_open f => not door_open f
    - shut the freezer
    - Push the open door to.
  transfer:
    - kept_in x a, door_open a, door_open b, running b, not has_contents b => kept_in x b, has_contents b, not kept_in x a, not has_contents a
    - move the food to another freezer
    - With both doors open, the food goes from ?a, which is left empty, into ?b, which must be working and have nothing in it.
  bag_up:
    - kept_in x f, door_open f => in_coolbag x, not kept_in x f, not has_contents f
    - put the food in a cool bag
    - Clear the open freezer by packing its food into the insulated bag.
  unplug:
    - running f, not has_contents f => not running f
    - switch the freezer off
    - Pull the plug on a working freezer, but only after it has been emptied.
  thaw:
    - iced_up f, door_open f, not running f => puddled f, not iced_up f
    - let the ice melt
    - Switched off and standing open, a frosted freezer sheds its ice, which collects as water in the bottom.
  mop:
    - puddled f, door_open f => not puddled f
    - mop up the water
    - Reach in with old towels and soak up the meltwater.
  restart:
    - not running f, not puddled f, not door_open f => running f
    - switch the freezer on again
    - An idle freezer is plugged back in when it is dry inside and closed.
init: kept_in peas chest, has_contents chest, running chest, iced_up chest, running upright
goal: kept_in peas upright, not iced_up chest, running chest
