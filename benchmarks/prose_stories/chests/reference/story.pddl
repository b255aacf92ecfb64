(define (problem story)
  (:domain chests)
  (:objects
    brass-key iron-key - key
    oak-chest pine-chest - chest
    ruby - jewel)
  (:init
    (fits brass-key oak-chest)
    (fits iron-key pine-chest)
    (inside ruby pine-chest)
    (locked oak-chest)
    (locked pine-chest)
    (on-deck brass-key)
    (on-deck iron-key))
  (:goal (and (owns ruby))))
