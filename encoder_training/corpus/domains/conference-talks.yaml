description: Organisers fill a conference programme and run the sessions.
predicates:
  proposed talk: the talk is under consideration
  selected talk: the talk was accepted but has no slot
  scheduled talk slot: the talk is in the slot
  open_slot slot: the slot is empty
  speaker_of speaker talk: the speaker gives the talk
  badged speaker: the speaker has checked in
  slides_loaded talk: the slides are on the lectern computer
  given talk: the talk has taken place
actions:
  select:
    - proposed t => selected t, not proposed t
    - Accept a talk.
    - The committee ends its consideration of ?t by accepting it. No time is allotted at this point.
  schedule:
    - selected t, open_slot s => scheduled t s, not selected t, not open_slot s
    - Give a talk a time.
    - Takes ?t from the pool of accepted, unplaced talks and enters it in the empty slot ?s.
  move_talk:
    - scheduled t a, open_slot b, not given t => scheduled t b, open_slot a, not scheduled t a, not open_slot b
    - Move a talk to a free time.
    - Shifts ?t, which is yet to happen, from ?a to the vacant ?b, so that ?a becomes available.
  swap_talks:
    - scheduled t a, scheduled u b, not = a b => scheduled t b, scheduled u a, not scheduled t a, not scheduled u b
    - Two talks trade times.
    - Puts ?t in ?b and ?u in ?a, each leaving the slot it had. Both slots stay full.
  check_in:
    - speaker_of p t, not badged p => badged p
    - Pick up your badge.
    - Speaker ?p of ?t reports to the front desk for the first time and is given a lanyard.
  load_slides:
    - speaker_of p t, badged p => slides_loaded t
    - Hand the slides to the technician.
    - The checked-in ?p copies the deck for their own talk ?t onto the lectern machine.
  present:
    - scheduled t s, slides_loaded t, not given t => given t, not slides_loaded t
    - Give the talk.
    - Delivers ?t, once only, in its slot ?s using the loaded deck, which is then wiped from the computer.
init: proposed t1, speaker_of uma t1, open_slot am
goal: given t1
