description: Blood is donated, screened and transfused.
predicates:
  eligible donor: the donor may give blood
  empty bag: the bag is unused
  filled bag: the bag holds blood
  screened bag: the blood has been tested
  infected bag: the blood carries an infection
  refrigerated bag: the bag is in the fridge
  matches bag recipient: the blood group suits the recipient
  needs-blood recipient: the recipient needs a transfusion
  stable recipient: the recipient is out of danger
actions:
  donate:
    - eligible d, empty b => filled b, not empty b, not eligible d
    - Take blood from a donor.
    - An eligible donor fills an unused bag. They may not give again for a while.
  recover:
    - not eligible d => eligible d
    - A donor rests until they can give again.
    - After some weeks a donor who was not eligible becomes so.
  screen:
    - filled b, not screened b => screened b
    - Test donated blood.
    - The laboratory examines a filled bag that has not been tested.
  refrigerate:
    - filled b, screened b, not infected b => refrigerated b
    - Store safe blood.
    - A full bag goes in the fridge if it was screened and found free of infection.
  incinerate:
    - filled b, screened b, infected b => not filled b
    - Destroy infected blood.
    - A full bag that was screened and carries an infection is burnt, so it holds no blood any more.
  transfuse:
    - refrigerated b, matches b r, needs-blood r => stable r, not needs-blood r, not refrigerated b, not filled b
    - Give matching blood to someone who needs it.
    - A bag from the fridge that suits the recipient's group is emptied into their arm. They are stable and need no more.
init: eligible dan, empty b1, matches b1 rita, needs-blood rita
goal: stable rita
