description: get ready for work in the morning
types: {item: towel toothbrush suit cereal milk pass}
predicates:
  awake person: the person is awake
  in person room: the person is in the room
  has person item: the person has the item
  kept item room: the item is kept in the room
  is_bathroom room: the room is a bathroom
  is_kitchen room: the room is a kitchen
  showered person: the person has showered
  dressed person: the person is dressed
  fed person: the person has had breakfast
  teeth_clean person: the person has clean teeth
  at_work person: the person has arrived at work
actions:
  wake_up:
    - not awake p => awake p
    - wake up
    - The alarm rouses a sleeping person.
  change_room:
    - awake p, in p a => in p b, not in p a
    - go into another room
    - A person who is awake walks out of one room and into another.
  grab:
    - in p r, kept i r => has p i, not kept i r
    - grab something in the room
    - The person takes an item from the room that they are in.
  shower:
    - in p r, is_bathroom r, has p towel, not dressed p => showered p
    - take a shower
    - In the bathroom, undressed and with a towel, the person showers.
  get_dressed:
    - showered p, has p suit => dressed p
    - put on a suit
    - After showering, the person dresses in their suit.
  eat_breakfast:
    - in p r, is_kitchen r, has p cereal, has p milk => fed p, not has p cereal, not has p milk, not teeth_clean p
    - eat cereal with milk in the kitchen
    - In the kitchen the person finishes the cereal and the milk. They are fed, and their teeth need brushing.
  brush_teeth:
    - in p r, is_bathroom r, has p toothbrush => teeth_clean p
    - brush your teeth
    - With a toothbrush, in the bathroom, the person cleans their teeth.
  commute:
    - in p r, dressed p, fed p, teeth_clean p, has p pass => at_work p, not in p r
    - take the bus to work
    - Dressed, fed and with clean teeth, the person leaves the house and uses a bus pass to get to work.
init: in jo bed, is_bathroom bath, is_kitchen galley, kept towel1 bath, has jo suit1, has jo cereal1, has jo milk1, has jo toothbrush1, has jo pass1
goal: at_work jo
