(define (problem two-friends)
  (:domain tattoo-studio)
  (:objects
    form1 - form id-card1 - id-card design1 - design stencil1 - stencil razor1 - razor soap1 - soap
    gloves1 - gloves needle1 needle2 - needle ink1 ink2 - ink machine1 - machine film1 - film spray1 - spray
    camera1 - camera marker1 - marker client1 client2 - client couch1 - couch printer1 - printer
    desk1 - desk booth1 - booth back-room1 - back-room)
  (:init
    (here desk1) (at form1 desk1) (at id-card1 desk1) (at design1 desk1) (at camera1 desk1)
    (at marker1 desk1) (at client1 booth1) (at couch1 booth1) (at machine1 booth1) (at soap1 booth1)
    (at printer1 back-room1) (at razor1 back-room1) (at gloves1 back-room1) (at needle1 back-room1)
    (at ink1 back-room1) (at film1 back-room1) (at spray1 back-room1) (at client2 booth1) (signed client2)
    (clean client2) (at needle2 back-room1) (at ink2 back-room1))
  (:goal (and (done client1) (done client2))))
