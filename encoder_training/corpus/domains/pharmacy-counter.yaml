description: Prescriptions are filled in a high-street pharmacy. Nothing may be picked, labelled or handed out for a prescription that is on hold.
predicates:
  rx-for script drug: the prescription calls for the drug
  rx-logged script: the prescription is in the computer
  on-hold script: the prescription has been queried
  in-stock drug: the drug is on the shelf
  generic-of drug drug: the first drug is a generic form of the second
  picked script: medicine is in the basket for the prescription
  labelled script: the medicine bears dosage instructions
  collected script: the patient has the medicine
  refrigerated drug: the drug is kept cold
actions:
  log-script:
    - not rx-logged s => rx-logged s
    - Type in the prescription.
    - Input is a prescription not yet on the system. Result is a computer record of that prescription.
  query-dose:
    - rx-logged s, not collected s => on-hold s
    - Flag a doubtful dose.
    - A recorded prescription that the patient has not taken away is suspended until the prescriber replies.
  doctor-confirms:
    - on-hold s => not on-hold s
    - The doctor says it's fine.
    - The prescriber answers the outstanding query and the suspension of the prescription is lifted.
  pick-brand:
    - rx-logged s, rx-for s d, in-stock d, not on-hold s => picked s, not in-stock d
    - Take the prescribed medicine off the shelf.
    - The last pack of the drug named on a recorded prescription is moved from the shelf to its basket.
  pick-generic:
    - rx-logged s, rx-for s d, not in-stock d, generic-of g d, in-stock g, not on-hold s => picked s, not in-stock g
    - Substitute an unbranded equivalent.
    - Applies when the drug named on a recorded prescription is sold out and its generic is available. The generic pack leaves the shelf for the basket.
  label:
    - picked s, not on-hold s => labelled s
    - Stick on the directions.
    - Dosage instructions are printed and fixed to the pack that is lying in the basket.
  hand-out:
    - picked s, labelled s, not on-hold s => collected s, not picked s
    - Give the patient their medicine.
    - A pack bearing instructions is removed from the basket and passed over the counter to the patient.
init: rx-for s1 brandol, generic-of plainol brandol, in-stock plainol
goal: collected s1
