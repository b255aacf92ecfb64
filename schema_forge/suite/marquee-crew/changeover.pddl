(define (problem changeover)
  (:domain marquee-crew)
  (:objects
    small large - marquee
    lawn orchard - pitch)
  (:init
    (framed small lawn) (staked small) (roofed small) (floored small) (scanned lawn) (on-lorry large)
    (pitch-clear orchard))
  (:goal (and (framed large lawn) (furnished large) (framed small orchard) (roofed small))))
