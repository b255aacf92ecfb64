(define (problem stag-party)
  (:domain escape-room-reset)
  (:objects
    map amulet iron-key - item
    safe coffin - box
    control study crypt - room)
  (:init
    (gm-in control) (desk control) (door study control) (door study crypt) (door control study)
    (door crypt study) (hand-free) (box-in safe study) (box-in coffin crypt) (maglock coffin)
    (shut coffin) (shut safe) (key-for iron-key safe) (lying iron-key crypt) (lying map crypt)
    (stashed amulet safe))
  (:goal (and (stashed map safe) (stashed iron-key coffin) (lying amulet study) (shut safe) (shut coffin))))
