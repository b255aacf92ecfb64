(define (domain hatchery)
  (:requirements :strips :typing)
  (:types tray machine)
  (:predicates
    (in-store ?t - tray)
    (fumigated ?t - tray)
    (setter ?m - machine)
    (hatcher ?m - machine)
    (within ?t - tray ?m - machine)
    (idle ?m - machine)
    (sanitised ?m - machine)
    (developed ?t - tray)
    (candled ?t - tray)
    (hatched ?t - tray)
    (boxed ?t - tray))

  (:action fumigate
    :parameters (?t - tray)
    :precondition (and (in-store ?t))
    :effect (and (fumigated ?t)))

  (:action sanitise
    :parameters (?m - machine)
    :precondition (and (idle ?m))
    :effect (and (sanitised ?m)))

  (:action set-eggs
    :parameters (?t - tray ?m - machine)
    :precondition (and (in-store ?t) (fumigated ?t) (setter ?m) (idle ?m) (sanitised ?m))
    :effect (and (within ?t ?m) (not (in-store ?t)) (not (idle ?m)) (not (sanitised ?m))))

  (:action incubate
    :parameters (?t - tray ?m - machine)
    :precondition (and (within ?t ?m) (setter ?m))
    :effect (and (developed ?t)))

  (:action candle
    :parameters (?t - tray ?m - machine)
    :precondition (and (within ?t ?m) (setter ?m) (developed ?t))
    :effect (and (candled ?t)))

  (:action transfer
    :parameters (?t - tray ?m - machine ?n - machine)
    :precondition (and (within ?t ?m) (setter ?m) (candled ?t) (hatcher ?n) (idle ?n) (sanitised ?n))
    :effect (and (not (within ?t ?m)) (within ?t ?n) (idle ?m) (not (idle ?n)) (not (sanitised ?n))))

  (:action hatch
    :parameters (?t - tray ?m - machine)
    :precondition (and (within ?t ?m) (hatcher ?m))
    :effect (and (hatched ?t)))

  (:action box-chicks
    :parameters (?t - tray ?m - machine)
    :precondition (and (within ?t ?m) (hatched ?t))
    :effect (and (boxed ?t) (not (within ?t ?m)) (idle ?m))))
