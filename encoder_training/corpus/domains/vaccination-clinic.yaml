description: A nurse runs a walk-in vaccination session. Vials are handled and injections given only with clean hands, and touching a patient makes the hands unclean.
predicates:
  in_fridge vial: Indicates whether the vial is in cold storage
  on_tray vial: Indicates whether the vial is out and ready
  expired vial: Indicates whether the vial is out of date
  syringe_full nurse: Indicates whether the nurse has a dose drawn up
  hands_clean nurse: Indicates whether the nurse has sanitised
  consent_given patient: Indicates whether the patient has agreed
  feverish patient: Indicates whether the patient has a temperature
  jabbed patient: Indicates whether the patient has had the injection
  recorded patient: Indicates whether the dose is in the patient's notes
actions:
  sanitise:
    - not hands_clean n => hands_clean n
    - Clean your hands.
    - Nurse with unclean hands is rubbing them with alcool gel for thirty second.
  fetch_vial:
    - in_fridge v, hands_clean n => on_tray v, not in_fridge v
    - Get a vial out.
    - Nurse take one vial from the refrigerator and stand it on tray. Date is not looked in this step.
  bin_vial:
    - on_tray v, expired v, hands_clean n => not on_tray v
    - Throw out old vaccine.
    - If vial on the tray is passed its date, it go in yellow bin and nobody use it.
  draw_up:
    - on_tray v, not expired v, hands_clean n, not syringe_full n => syringe_full n, not on_tray v
    - Fill the syringe.
    - Empty syringe is filled from a vial of the tray which is still in date. The vial is finish after this.
  take_consent:
    - not feverish p => consent_given p
    - Ask if they're happy to go ahead.
    - Patient who has normal temperature hear about side efects and says yes to the injection.
  inject:
    - syringe_full n, hands_clean n, consent_given p, not jabbed p => jabbed p, not syringe_full n, not hands_clean n
    - Give the shot.
    - Nurse hold the arm of a agreeing patient, not vaccinated before, and push all the prepared dose inside.
  write_up:
    - jabbed p, not recorded p => recorded p
    - Update the notes.
    - After injection the batch number is wrote one time only in the file of patient.
init: in_fridge v1, in_fridge v2, expired v2
goal: recorded omar
