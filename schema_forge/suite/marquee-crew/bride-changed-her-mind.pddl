(define (problem bride-changed-her-mind)
  (:domain marquee-crew)
  (:objects
    pagoda - marquee
    lawn paddock - pitch)
  (:init
    (framed pagoda lawn) (staked pagoda) (roofed pagoda) (floored pagoda) (furnished pagoda)
    (scanned lawn) (pitch-clear paddock))
  (:goal (and (framed pagoda paddock) (furnished pagoda))))
