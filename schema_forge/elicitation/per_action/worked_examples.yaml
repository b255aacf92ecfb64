# Model-written. Each shows one pattern of action, in a world that no benchmark or bundled example uses.
- action: advance-tram
  description: The tram goes on along the track to the next stop, which has to be vacant.
  predicates:
    (waiting-at ?t - tram ?s - stop): the tram is at the stop
    (track ?a - stop ?b - stop): a track leads from ?a to ?b
    (vacant ?s - stop): no tram is at the stop
  explanation: >-
    The tram must be at a stop with a track to a vacant one. It is then at the new stop and no longer at the
    old one. The description does not say so, but the old stop becomes vacant and the new one ceases to be.
  schema: |
    (:action advance-tram
      :parameters (?t - tram ?from - stop ?to - stop)
      :precondition (and (waiting-at ?t ?from) (track ?from ?to) (vacant ?to))
      :effect (and (waiting-at ?t ?to) (not (waiting-at ?t ?from)) (vacant ?from) (not (vacant ?to))))

- action: grip-slide
  description: The laboratory robot lifts a slide out of a rack with its empty gripper.
  predicates:
    (racked ?s - slide ?r - rack): the slide is in the rack
    (gripped ?s - slide): the robot has the slide in its gripper
    (gripper-idle): the gripper is empty
    (stained ?s - slide): the slide has been stained
  explanation: >-
    The slide must be in the rack and the gripper idle. Afterwards the slide is gripped, so it is not in the
    rack, and the gripper is no longer idle. Whether the slide is stained does not matter.
  schema: |
    (:action grip-slide
      :parameters (?s - slide ?r - rack)
      :precondition (and (racked ?s ?r) (gripper-idle))
      :effect (and (gripped ?s) (not (racked ?s ?r)) (not (gripper-idle))))

- action: hang-painting
  description: A curator puts the painting that she carries on a bare wall of the room she is in.
  predicates:
    (carries ?c - curator ?p - painting): the curator carries the painting
    (unburdened ?c - curator): the curator carries nothing
    (visits ?c - curator ?r - room): the curator is in the room
    (wall-of ?w - wall ?r - room): the wall belongs to the room
    (bare ?w - wall): nothing hangs on the wall
    (hangs ?p - painting ?w - wall): the painting hangs on the wall
  explanation: >-
    The curator must carry the painting and be in the room of a bare wall. Letting go of it leaves her
    unburdened, and the wall is bare no more. She stays in the room.
  schema: |
    (:action hang-painting
      :parameters (?c - curator ?p - painting ?w - wall ?r - room)
      :precondition (and (carries ?c ?p) (visits ?c ?r) (wall-of ?w ?r) (bare ?w))
      :effect (and (hangs ?p ?w) (not (bare ?w)) (unburdened ?c) (not (carries ?c ?p))))

- action: fire-pot
  description: Heat a dried pot in a hot kiln, which turns it into ceramic.
  predicates:
    (dried ?p - pot): the pot is dry, unfired clay
    (ceramic ?p - pot): the pot has been fired
    (in-kiln ?p - pot ?k - kiln): the pot is in the kiln
    (hot ?k - kiln): the kiln is hot
  explanation: >-
    The pot must be dried and in a hot kiln. It changes from one state to another, so the old state is deleted.
    The kiln stays hot, and the pot stays in it.
  schema: |
    (:action fire-pot
      :parameters (?p - pot ?k - kiln)
      :precondition (and (dried ?p) (in-kiln ?p ?k) (hot ?k))
      :effect (and (ceramic ?p) (not (dried ?p))))

- action: sew-sail
  description: Make a sail out of canvas and twine, using a needle.
  predicates:
    (owns ?m - maker ?s - supply): the maker has the supply; canvas, twine, needle and sail are constants
    (in-loft ?m - maker): the maker is in the sail loft
  explanation: >-
    The maker needs all three things. The canvas and the twine go into the sail and are used up. The needle is a
    tool, and is kept. Nothing in the description ties the work to the loft.
  schema: |
    (:action sew-sail
      :parameters (?m - maker)
      :precondition (and (owns ?m canvas) (owns ?m twine) (owns ?m needle))
      :effect (and (owns ?m sail) (not (owns ?m canvas)) (not (owns ?m twine))))

- action: aim-telescope
  description: Turn the telescope from what it points at to another star. It then has to be focused again.
  predicates:
    (aimed ?t - telescope ?s - star): the telescope points at the star
    (focused ?t - telescope): the telescope is in focus
    (photographed ?s - star): there is a picture of the star
  explanation: >-
    A telescope points at one star at a time, so the old star is a parameter too and its fact is deleted. The two
    stars differ. The focus is lost, but being in focus is no condition.
  schema: |
    (:action aim-telescope
      :parameters (?t - telescope ?old - star ?new - star)
      :precondition (and (aimed ?t ?old) (not (= ?old ?new)))
      :effect (and (aimed ?t ?new) (not (aimed ?t ?old)) (not (focused ?t))))

- action: survey-reef
  description: A diver searches the reef where he is, to find out what lives there. Not possible if the water is murky.
  predicates:
    (diving ?d - diver ?r - reef): the diver is at the reef
    (murky ?r - reef): the water at the reef is murky
    (surveyed ?r - reef): the life on the reef is known
  explanation: >-
    The diver must be at the reef, and the water must not be murky. Looking adds knowledge and uses nothing up,
    so nothing is deleted.
  schema: |
    (:action survey-reef
      :parameters (?d - diver ?r - reef)
      :precondition (and (diving ?d ?r) (not (murky ?r)))
      :effect (and (surveyed ?r)))

- action: buy-seat
  description: A fan pays with a voucher to get a seat that is still for sale.
  predicates:
    (has-voucher ?f - fan ?v - voucher): the fan has the voucher
    (for-sale ?s - seat): the seat is for sale
    (booked ?s - seat ?f - fan): the seat is the fan's
  explanation: >-
    This is an exchange. The fan must have the voucher and gives it up. The seat must be for sale, and once it is
    booked it cannot be sold again.
  schema: |
    (:action buy-seat
      :parameters (?f - fan ?v - voucher ?s - seat)
      :precondition (and (has-voucher ?f ?v) (for-sale ?s))
      :effect (and (booked ?s ?f) (not (for-sale ?s)) (not (has-voucher ?f ?v))))

- action: open-sluice
  description: The keeper opens a shut sluice with the crank that fits it.
  predicates:
    (posted ?k - keeper ?s - sluice): the keeper stands at the sluice
    (brought ?k - keeper ?c - crank): the keeper has the crank
    (fits ?c - crank ?s - sluice): the crank fits the sluice
    (shut ?s - sluice): the sluice is shut
    (flowing ?s - sluice): the sluice is open
  explanation: >-
    The keeper must be at the sluice with a crank that fits. Shut and flowing are opposites, so one is deleted
    as the other is added. The keeper keeps the crank.
  schema: |
    (:action open-sluice
      :parameters (?k - keeper ?c - crank ?s - sluice)
      :precondition (and (posted ?k ?s) (brought ?k ?c) (fits ?c ?s) (shut ?s))
      :effect (and (flowing ?s) (not (shut ?s))))

- action: couple-wagon
  description: Attach a loose wagon behind the last wagon of the train.
  predicates:
    (loose ?w - wagon): the wagon is in no train
    (last ?w - wagon): the wagon is at the end of the train
    (behind ?a - wagon ?b - wagon): ?a is coupled right behind ?b
  explanation: >-
    One wagon must be loose and the other last. The new wagon ends up behind the old one, in that order of
    arguments. It is now the last and not loose, and the old one is no longer last.
  schema: |
    (:action couple-wagon
      :parameters (?new - wagon ?old - wagon)
      :precondition (and (loose ?new) (last ?old))
      :effect (and (behind ?new ?old) (last ?new) (not (last ?old)) (not (loose ?new))))

- action: scrap-costume
  description: Throw away a torn costume for good, which frees its hanger.
  predicates:
    (on-hanger ?c - costume ?h - hanger): the costume is on the hanger
    (spare ?h - hanger): the hanger is unused
    (torn ?c - costume): the costume is torn
    (scrapped ?c - costume): the costume is gone
  explanation: >-
    The costume must be torn and on the hanger. What is gone is nowhere, so it leaves the hanger, which is spare
    again.
  schema: |
    (:action scrap-costume
      :parameters (?c - costume ?h - hanger)
      :precondition (and (torn ?c) (on-hanger ?c ?h))
      :effect (and (scrapped ?c) (spare ?h) (not (on-hanger ?c ?h))))

- action: cut-circuit
  description: Switch a live circuit off. Every lamp on that circuit goes dark.
  predicates:
    (live ?c - circuit): the circuit has power
    (wired ?l - lamp ?c - circuit): the lamp is on the circuit
    (shining ?l - lamp): the lamp is lit
  explanation: >-
    The circuit must be live, and ceases to be. The effect reaches any number of lamps at once, so here a
    quantifier is needed. The wiring does not change.
  schema: |
    (:action cut-circuit
      :parameters (?c - circuit)
      :precondition (and (live ?c))
      :effect (and (not (live ?c)) (forall (?l - lamp) (when (wired ?l ?c) (not (shining ?l))))))
