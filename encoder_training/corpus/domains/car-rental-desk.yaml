description: Travellers hire cars at an airport counter.
predicates:
  licence-ok renter: True if the renter's licence has been checked
  deposit-held renter: True if money is blocked on the renter's card
  allocated renter car: True if the car is earmarked for the renter
  available car: True if the car can be given out
  better car car: True if the first car is a class above the second
  driving renter car: True if the renter has the car
  awaiting-check renter car: True if the renter has brought the car back uninspected
  dented car: True if the car is damaged
  charged renter: True if the renter has been billed for damage
actions:
  check-licence:
    - not licence-ok r => licence-ok r
    - Show your driving licence.
    - The clerk looks over a licence that has not been seen yet and notes that it is valid.
  allocate:
    - licence-ok r, available c => allocated r c, deposit-held r, not available c
    - Reserve a car and take a deposit.
    - For a renter with a verified licence, a free car is set aside and a sum is blocked on their card.
  upgrade:
    - allocated r a, better b a, available b => allocated r b, available a, not allocated r a, not available b
    - Get a nicer car instead.
    - The car earmarked for the renter goes back in the pool, and a free one of a higher class is earmarked in its place.
  drive-off:
    - allocated r c, deposit-held r => driving r c, not allocated r c
    - Take the keys and go.
    - With the deposit in place, the renter's reservation becomes an actual hire and they leave in the car.
  bring-back:
    - driving r c => awaiting-check r c, not driving r c
    - Return the car.
    - The renter parks in the returns lane and gives up the keys. The car cannot be let again until someone has looked at it.
  pass-inspection:
    - awaiting-check r c, not dented c => available c, not awaiting-check r c, not deposit-held r
    - The returned car is fine.
    - A walk round finds no damage, so the car rejoins the pool and the block on the renter's card is lifted.
  fail-inspection:
    - awaiting-check r c, dented c => charged r, not awaiting-check r c, not deposit-held r
    - Bill the renter for a dent.
    - The returned car turns out to be damaged. The blocked sum is converted into a charge, and the car stays off the road.
init: available mini, available saloon, better saloon mini
goal: driving noor saloon
