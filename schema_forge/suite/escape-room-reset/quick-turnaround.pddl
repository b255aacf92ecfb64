(define (problem quick-turnaround)
  (:domain escape-room-reset)
  (:objects
    amulet brass-key - item
    chest - box
    control study - room)
  (:init
    (gm-in control) (desk control) (door control study) (door study control) (hand-free)
    (box-in chest study) (shut chest) (key-for brass-key chest) (lying amulet study)
    (lying brass-key study))
  (:goal (and (stashed amulet chest) (shut chest) (gm-in control))))
