(define (domain tape-rotation)
  (:requirements :strips :typing)
  (:types cartridge drive volume)
  (:predicates
    (racked ?t - cartridge)
    (threaded ?t - cartridge ?d - drive)
    (drive-free ?d - drive)
    (heads-clean ?d - drive)
    (scratch ?t - cartridge)
    (expired ?t - cartridge)
    (written ?v - volume ?t - cartridge)
    (read-back ?t - cartridge)
    (vaulted ?t - cartridge)
    (protected ?v - volume))

  (:action recall
    :parameters (?t - cartridge)
    :precondition (and (vaulted ?t) (expired ?t))
    :effect (and (racked ?t) (not (vaulted ?t))))

  (:action thread
    :parameters (?t - cartridge ?d - drive)
    :precondition (and (racked ?t) (drive-free ?d))
    :effect (and (threaded ?t ?d) (not (racked ?t)) (not (drive-free ?d))))

  (:action eject
    :parameters (?t - cartridge ?d - drive)
    :precondition (and (threaded ?t ?d))
    :effect (and (racked ?t) (drive-free ?d) (not (threaded ?t ?d))))

  (:action clean-heads
    :parameters (?d - drive)
    :precondition (and (drive-free ?d))
    :effect (and (heads-clean ?d)))

  (:action relabel
    :parameters (?t - cartridge ?d - drive)
    :precondition (and (threaded ?t ?d) (expired ?t))
    :effect (and (scratch ?t) (not (expired ?t))))

  (:action write-backup
    :parameters (?t - cartridge ?d - drive ?v - volume)
    :precondition (and (threaded ?t ?d) (scratch ?t) (heads-clean ?d))
    :effect (and (written ?v ?t) (not (scratch ?t)) (not (heads-clean ?d))))

  (:action check-backup
    :parameters (?t - cartridge ?d - drive ?v - volume)
    :precondition (and (threaded ?t ?d) (written ?v ?t) (heads-clean ?d))
    :effect (and (read-back ?t)))

  (:action send-off
    :parameters (?t - cartridge ?v - volume)
    :precondition (and (racked ?t) (read-back ?t) (written ?v ?t))
    :effect (and (vaulted ?t) (protected ?v) (not (racked ?t)))))
