description: Children get on and off the ends of seesaws.
predicates:
  rides child seat: the child is on the seat
  vacant seat: nobody is on the seat
  opposite seat seat: the two seats are the ends of one plank
  down seat: the seat is on the ground
  standing child: the child is on no seat
  heavier child child: the first child weighs more than the second
  tall child: the child is tall
actions:
  get-on-low:
    - standing c, vacant s, down s, opposite s t => rides c s, not standing c, not vacant s
    - Sit on the low end.
    - A standing child sits on a vacant seat that is resting on the ground and has an opposite end. The child is then riding rather than standing, and the seat is taken. The plank does not tilt.
  pull-down:
    - standing c, tall c, vacant s, opposite s t, vacant t => rides c s, down s, not down t, not standing c, not vacant s
    - Pull down an end and sit.
    - Provided both ends of a plank are vacant, a tall child who is standing can pull one end down and sit on it. That seat is taken and on the ground, the opposite one is in the air, and the child is no longer standing.
  boost:
    - standing c, standing h, tall h, not = c h, vacant s, not down s => rides c s, not standing c, not vacant s
    - Lift a friend onto the high end.
    - Tall child ?h lifts a different child ?c onto the vacant seat ?s, which is up in the air. Both must be standing beforehand. Then ?c rides ?s, which is occupied, and only ?h is still standing.
  outweigh:
    - rides a s, rides b t, opposite s t, heavier a b, down t => down s, not down t
    - The heavier child sinks.
    - Imagine two children on opposite ends of a plank, the lighter one's seat on the ground. The heavier child leans back. As a result the heavier child's seat comes down and the lighter child's rises off the ground.
  kick-off:
    - rides a s, rides b t, opposite s t, down s => down t, not down s
    - Push off from the ground.
    - A child whose seat is on the ground pushes with both feet, provided another child is riding the opposite end. The pusher's seat goes up and the other comes down, whichever of them weighs more.
  take-turn:
    - rides o s, down s, standing n => rides n s, standing o, not rides o s, not standing n
    - Give your seat to another child.
    - The child on a seat that is on the ground climbs off as a standing child climbs on. The newcomer rides and is no longer standing, and the old rider stands. The seat is never vacant.
init: standing al, standing bo, tall al, vacant s1, vacant s2, opposite s1 s2, opposite s2 s1, down s1
goal: rides al s1, rides bo s2
