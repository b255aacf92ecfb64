(define (problem plain-slate)
  (:domain headstone-lettering)
  (:objects
    order1 - order pencil1 - pencil rule1 - rule chisel1 - chisel dummy1 - dummy goggles1 - goggles
    sponge1 - sponge size1 - size leaf1 - leaf brush1 - brush pumice1 - pumice paint1 - paint
    camera1 - camera stone1 - stone fan1 - fan office1 - office shop1 - shop yard1 - yard)
  (:init
    (here office1) (at order1 office1) (at camera1 office1) (at leaf1 office1) (at pencil1 office1)
    (at stone1 shop1) (at fan1 shop1) (at chisel1 shop1) (at dummy1 shop1) (at rule1 shop1)
    (at brush1 shop1) (at goggles1 yard1) (at sponge1 yard1) (at size1 yard1) (at pumice1 yard1)
    (at paint1 yard1))
  (:goal (and (done stone1))))
