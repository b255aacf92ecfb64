"""Tasks beyond classical planning that have no plan, each for one reason."""

HOIST = """(define (domain hoist)
  (:predicates (on-quay ?c) (hooked ?c) (aboard ?c) (licensed) (cabled))
  (:functions (weight ?c) (rating) (charge))
  (:action plug :parameters () :precondition (and (cabled) (< (charge) 4)) :effect (increase (charge) 2))
  (:action hook :parameters (?c) :precondition (and (on-quay ?c) (<= (weight ?c) (rating)))
    :effect (and (hooked ?c) (not (on-quay ?c))))
  (:action swing :parameters (?c) :precondition (and (hooked ?c) (>= (charge) 2))
    :effect (and (aboard ?c) (not (hooked ?c)) (decrease (charge) 2))))"""


def cargo(rating=9, charge=6, facts=""):
    return f"""(define (problem cargo) (:objects tea iron salt)
      (:init (on-quay tea) (on-quay iron) (on-quay salt) {facts} (= (weight tea) 1) (= (weight iron) 8)
        (= (weight salt) 2) (= (rating) {rating}) (= (charge) {charge}))
      (:goal (and (aboard tea) (aboard iron) (aboard salt))))"""


POST = """(define (domain post) (:predicates (open) (wrapped) (sent))
  (:durative-action wrap :parameters () :duration (= ?duration 20) :effect (at end (wrapped)))
  (:durative-action send :parameters () :duration (= ?duration 5)
    :condition (and (at start (wrapped)) (over all (open))) :effect (at end (sent))))"""
CLOSING = "(define (problem late) (:init (open) (at 22 (not (open)))) (:goal (sent)))"

WIRING = """(define (domain wiring) (:predicates (live ?w) (solar ?w) (switched ?w) (mended ?w) (signed ?w))
  (:derived (live ?w) (or (solar ?w) (switched ?w)))
  (:action switch-off :parameters (?w) :precondition (switched ?w) :effect (not (switched ?w)))
  (:action mend :parameters (?w) :precondition (not (live ?w)) :effect (mended ?w))
  (:action sign :parameters (?w) :precondition (mended ?w) :effect (signed ?w)))"""
ROOF = "(define (problem roof) (:objects roof) (:init (solar roof)) (:goal (signed roof)))"
