description: Sweet tea is fermented in crocks and finished in bottles.
predicates:
  crock-empty crock: nothing is in the crock
  sweet-tea crock: the crock holds sweet tea
  too-hot crock: the liquid in the crock would kill a culture
  lives-in scoby crock: the culture is in the crock
  cultured crock: the crock has a culture in it
  tart crock: the crock holds finished kombucha
  filled bottle: the bottle holds kombucha
  fruited bottle: fruit has been added to the bottle
  capped bottle: the bottle is closed
  fizzy bottle: the bottle is carbonated
actions:
  brew-tea:
    - crock-empty c => sweet-tea c, too-hot c, not crock-empty c
    - make sweet tea
    - Boiling water, tea and sugar go into an empty crock, which is scalding for now.
  cool-down:
    - too-hot c => not too-hot c
    - let the tea cool
    - The hot crock stands on the counter until lukewarm.
  move-scoby:
    - lives-in s a, sweet-tea b, not too-hot b, not cultured b => lives-in s b, cultured b, not lives-in s a, not cultured a
    - move the culture to fresh tea
    - Lift the scoby out of ?a and slide it into ?b, which must hold cooled sweet tea and no culture of its own.
  ferment:
    - sweet-tea c, cultured c => tart c, not sweet-tea c
    - leave it for a week
    - The culture eats the sugar in its crock, so the tea turns sour. The scoby stays where it is.
  decant:
    - tart c, not filled b, not capped b => filled b, not tart c
    - pour into a bottle
    - The finished brew is drawn off from the crock into an open, empty bottle.
  add-fruit:
    - filled b, not capped b => fruited b
    - add some fruit
    - Drop raspberries into a full bottle while its top is off.
  cap-and-wait:
    - fruited b, not capped b => capped b, fizzy b
    - close the bottle to get bubbles
    - Snap the top down on an open bottle with fruit in it; in three days it sparkles.
init: crock-empty big, lives-in mother hotel, cultured hotel
goal: fizzy swing
