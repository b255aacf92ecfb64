description: Diners at a progressive supper move between houses along a street.
predicates:
  visiting guest house: the guest is in the house
  room house count: the house has that many free chairs
  one-more count count: the first count is one more than the second
  next-door house house: the second house is next up the street
  outdoors guest: the guest is in the street
  fed guest: the guest has eaten
  hosts guest house: the guest lives in the house
actions:
  call-in:
    - outdoors g, not hosts g h, room h m, one-more m l => visiting g h, room h l, not room h m, not outdoors g
    - Enter a neighbour's house.
    - A guest in the street goes into a house that is not their own and takes a chair. Its number of free chairs is replaced by the number one less, and the guest is indoors there.
  go-home:
    - outdoors g, hosts g h, fed g => visiting g h, not outdoors g, not fed g
    - Return to your own house.
    - A guest who has eaten comes in from the street to the house where they live. Residents need no chair, so the count is unchanged. They are indoors at home, and hungry again after the walk.
  take-leave:
    - visiting g h, not hosts g h, room h l, one-more m l => outdoors g, room h m, not room h l, not visiting g h
    - Leave a neighbour's house.
    - Guest ?g walks out of house ?h, where they do not live, into the street. The free chairs of ?h go from ?l to ?m, which is one more. Afterwards ?g is outdoors and not in ?h.
  dine:
    - visiting g h, visiting o h, hosts o h, not = g o, not fed g => fed g
    - Be given a course.
    - Imagine sitting hungry in a house whose resident, someone other than you, is also at home. The action has the resident serve you a course. As a result you have eaten, and you both stay in the house.
  change-places:
    - visiting g a, visiting k b, next-door a b, fed g, fed k => visiting g b, visiting k a, not visiting g a, not visiting k b
    - Swap with a guest next door.
    - Two guests in neighbouring houses, who have both eaten, climb the fence in opposite directions. Each is then in the other house and out of the first. The numbers of free chairs stay the same.
  take-chair:
    - visiting o h, fed o, outdoors n => visiting n h, outdoors o, not visiting o h, not outdoors n
    - Take a finished diner's place.
    - A guest who has eaten steps out into the street as a guest from the street steps in and takes their place. The newcomer is in the house and the other is not. No free chair is needed.
init: outdoors al, visiting bo h1, hosts bo h1, room h1 n1, one-more n1 n0
goal: fed al
