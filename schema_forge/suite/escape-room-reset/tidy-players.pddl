(define (problem tidy-players)
  (:domain escape-room-reset)
  (:objects
    amulet brass-key - item
    chest coffin - box
    control study crypt - room)
  (:init
    (gm-in study) (desk control) (door study control) (door study crypt) (door control study)
    (door crypt study) (hand-free) (box-in chest study) (box-in coffin crypt) (maglock coffin)
    (shut coffin) (key-for brass-key chest) (stashed brass-key chest) (stashed amulet coffin))
  (:goal (and (stashed amulet chest) (shut chest) (shut coffin))))
