(define (domain charger)
  (:requirements :strips :typing)
  (:types
    device - object)
  (:predicates
    (charger-free)
    (plugged ?d - device)
    (charged ?d - device))

  ; A device can be plugged in when the charger is free.
  (:action plug-in
    :parameters (?d - device)
    :precondition (and (charger-free))
    :effect (and (plugged ?d) (not (charger-free))))

  ; A device that is plugged in can be charged.
  (:action charge
    :parameters (?d - device)
    :precondition (and (plugged ?d))
    :effect (and (charged ?d)))

  ; Unplugging the device that is plugged in frees the charger.
  (:action unplug
    :parameters (?d - device)
    :precondition (and (plugged ?d))
    :effect (and (charger-free) (not (plugged ?d)))))
