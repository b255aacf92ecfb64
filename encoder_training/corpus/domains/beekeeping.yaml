description: How to take honey from a hive.
types: {thing: suit smoker fuel frame knife extractor jar honey}
predicates:
  has thing: the keeper has the thing
  wearing suit: the keeper is wearing the suit
  lit smoker: the smoker is burning
  calm hive: the bees in the hive are calm
  lid_off hive: the hive is open
  hanging frame hive: the frame hangs in the hive
  uncapped frame: the wax caps have been cut off the frame
  jarred honey: the honey is in a jar
actions:
  put_on_suit:
    - has suit, not wearing suit => wearing suit
    - put on the protective suit
    - The keeper gets into a suit that they have and are not yet wearing.
  light_smoker:
    - has smoker, has fuel => lit smoker, not has fuel
    - light the smoker
    - Fuel is packed in the smoker and burnt, so the smoker is lit.
  smoke_hive:
    - has smoker, lit smoker => calm h
    - puff smoke at the bees to calm them
    - Holding a burning smoker, the keeper blows smoke in at the entrance until the hive is calm.
  open_hive:
    - wearing suit, calm h, not lid_off h => lid_off h
    - lift the lid off the hive
    - A closed hive is opened, but only by someone in a suit and only when the bees are calm.
  pull_frame:
    - lid_off h, hanging frame h => has frame, not hanging frame h, not calm h
    - take a frame out of the open hive
    - The keeper lifts a frame from a hive with its lid off and keeps it. This upsets the bees.
  uncap:
    - has frame, has knife => uncapped frame
    - slice the wax off the comb with a knife
    - With the frame and a knife in hand, the keeper cuts away the cappings.
  extract:
    - has frame, uncapped frame, has extractor => has honey, not has frame
    - spin the honey out of the frame
    - An uncapped frame is put in the extractor and stays there, and the keeper gets honey.
  bottle:
    - has honey, has jar => jarred honey, not has jar
    - pour the honey into a jar
    - The honey is run into a spare jar, which cannot be used for anything else.
init: has suit1, has smoker1, has fuel1, has knife1, has extractor1, has jar1, hanging frame1 oak
goal: jarred honey1
