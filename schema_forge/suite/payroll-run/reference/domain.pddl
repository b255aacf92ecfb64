(define (domain payroll-run)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions
                 :universal-preconditions)
  (:types employee clerk)
  (:predicates
    (timesheet-in ?e - employee)
    (signed-off ?e - employee)
    (bank-ok ?e - employee)
    (on-run ?e - employee)
    (prepared-by ?c - clerk)
    (authoriser ?c - clerk)
    (locked)
    (approved)
    (sent)
    (payslip ?e - employee))

  (:action chase
    :parameters (?e - employee)
    :precondition (and)
    :effect (and (timesheet-in ?e)))

  (:action sign-off
    :parameters (?e - employee)
    :precondition (and (timesheet-in ?e))
    :effect (and (signed-off ?e)))

  (:action verify-bank
    :parameters (?e - employee)
    :precondition (and)
    :effect (and (bank-ok ?e)))

  (:action calculate
    :parameters (?e - employee ?c - clerk)
    :precondition (and (signed-off ?e) (not (locked)))
    :effect (and (on-run ?e) (prepared-by ?c)))

  (:action lock
    :parameters ()
    :precondition (and)
    :effect (and (locked)))

  (:action reopen
    :parameters ()
    :precondition (and (locked) (not (sent)))
    :effect (and (not (locked)) (not (approved))))

  (:action approve
    :parameters (?c - clerk)
    :precondition (and (locked) (authoriser ?c) (not (prepared-by ?c)))
    :effect (and (approved)))

  (:action send-to-bank
    :parameters ()
    :precondition (and (approved) (not (sent)) (forall (?e - employee) (imply (on-run ?e) (bank-ok ?e))))
    :effect (and (sent)))

  (:action issue-payslip
    :parameters (?e - employee)
    :precondition (and (on-run ?e) (sent))
    :effect (and (payslip ?e))))
