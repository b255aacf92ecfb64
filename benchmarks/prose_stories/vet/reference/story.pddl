(define (problem story)
  (:domain vet)
  (:objects
    rex tibbles - animal)
  (:init
    (table-free)
    (waiting rex)
    (waiting tibbles))
  (:goal (and (home rex) (home tibbles))))
