(define (problem the-works)
  (:domain racket-stringing)
  (:objects
    racket1 - racket ticket1 - ticket snips1 - snips string1 - string awl1 - awl pliers1 - pliers
    clamp1 - clamp grommets1 - grommets stencil1 - stencil ink1 - ink grip1 - grip tape1 - tape bag1 - bag
    dampener1 - dampener machine1 - machine counter1 - counter workroom1 - workroom stockroom1 - stockroom
    stringer1 - stringer)
  (:init
    (at stringer1 counter1) (at racket1 counter1) (at ticket1 counter1) (at grip1 counter1)
    (at dampener1 counter1) (at ink1 counter1) (at machine1 workroom1) (at snips1 workroom1)
    (at clamp1 workroom1) (at stencil1 workroom1) (at string1 stockroom1) (at awl1 stockroom1)
    (at pliers1 stockroom1) (at grommets1 stockroom1) (at tape1 stockroom1) (at bag1 stockroom1)
    (empty machine1) (urgent racket1))
  (:goal (and (in grommets1 racket1) (in grip1 racket1) (marked racket1) (done racket1))))
