description: Cars move through the bays of a car wash.
predicates:
  in-bay car bay: the car stands in the bay
  clear bay: the bay is empty
  follows bay bay: the second bay comes after the first
  entrance bay: the bay is the first
  outside car: the car is on the forecourt
  has-brushes bay: the bay has soap brushes
  has-jets bay: the bay has water jets
  window-open car: a window of the car is open
  soapy car: the car is covered in foam
  shiny car: the car is clean
actions:
  wind-up:
    - window-open c => not window-open c
    - Close the window.
    - The driver shuts the car's open window.
  drive-in:
    - outside c, entrance b, clear b => in-bay c b, not outside c, not clear b
    - Enter the first bay.
    - A car on the forecourt rolls into the entrance bay, if that is empty, and occupies it.
  advance:
    - in-bay c a, follows a b, clear b => in-bay c b, clear a, not in-bay c a, not clear b
    - Move on to the next bay.
    - Preconditions are that the car is in one bay and the following bay is clear. The effects are that the car is in the following bay, which is no longer clear, and its former bay is clear.
  lather:
    - in-bay c b, has-brushes b, not window-open c => soapy c
    - Soap the car.
    - In a bay with brushes, a car whose windows are shut is covered in foam.
  rinse:
    - in-bay c b, has-jets b, soapy c => shiny c, not soapy c
    - Rinse off the foam.
    - The jets of the bay wash the foam from a soapy car and leave it shiny.
  drive-out:
    - in-bay c b, shiny c => outside c, clear b, not in-bay c b
    - A clean car leaves.
    - Once it shines, the car exits its bay to the forecourt and the bay is empty.
init: outside van, window-open van, entrance b1, follows b1 b2, clear b1, clear b2, has-brushes b1, has-jets b2
goal: shiny van, outside van
