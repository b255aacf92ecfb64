# Your answers from `schema-forge review`. Every run of this task honours them.
# Edit or delete them as you like. `shown` and `edition` let later runs tell what you were looking at.
format: 1
answers:
- action: sail
  condition: (not (docked ?b))
  holds: true
  shown:
  - (:action sail :parameters (?a - port ?b - port) :precondition (and (docked ?a)) :effect (and (docked ?b) (not (docked ?a))))
- problem: two-cars
  plan:
  - (sail island mainland)
  - (load taxi mainland)
  - (sail mainland island)
  - (unload taxi island)
  - (sail island mainland)
  - (load van mainland)
  - (sail mainland island)
  - (unload van island)
  works: true
  edition: 52c94bf7
  shown:
  - (:action sail :parameters (?a - port ?b - port) :precondition (and (docked ?a) (not (docked ?b))) :effect (and (docked ?b) (not (docked ?a))))
  - (:action load :parameters (?c - car ?p - port) :precondition (and (parked ?c ?p) (docked ?p) (not (aboard ?c))) :effect (and (aboard ?c) (not (parked ?c ?p))))
  - (:action unload :parameters (?c - car ?p - port) :precondition (and (aboard ?c) (docked ?p)) :effect (and (parked ?c ?p) (not (aboard ?c))))
