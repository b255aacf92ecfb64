description: A radiographer takes patients through a magnetic resonance scan.
predicates:
  screened patient: the safety questionnaire is done
  has-metal patient: the patient is wearing metal objects
  cannula-in patient: the patient has a line in a vein
  on-table patient scanner: the patient lies in the scanner
  vacant scanner: the scanner is empty
  anxious patient: the patient is claustrophobic
  plain-images patient: ordinary images exist
  contrast-images patient: dye-enhanced images exist
actions:
  questionnaire:
    - not screened p => screened p
    - Go through the safety questions.
    - Anyone not yet done, run through the form with them. Pacemakers, shrapnel, the lot. Tick them off.
  change-into-gown:
    - has-metal p => not has-metal p
    - Take off jewellery and belts.
    - Watch, rings, anything with a zip goes in the locker. They come out with nothing magnetic on.
  sedate:
    - screened p, anxious p => not anxious p
    - Calm a nervous patient.
    - Frightened of the tunnel? If the form's been done, give one tablet and wait till they're relaxed.
  cannulate:
    - screened p, not cannula-in p => cannula-in p
    - Put a line in.
    - Form first, then a needle in the back of the hand, taped down. Skip it if they've got one already.
  position:
    - screened p, vacant s, not has-metal p, not anxious p => on-table p s, not vacant s
    - Slide the patient in.
    - Checked, calm and metal-free, or they don't come near the magnet. Lie them in a free scanner.
  scan-plain:
    - on-table p s => plain-images p
    - Take the scan.
    - Patient's in the bore, so run the standard sequences. No dye, no line needed. Leave them lying there.
  scan-contrast:
    - on-table p s, cannula-in p, plain-images p => contrast-images p
    - Scan again with dye.
    - Only after the ordinary set. Push the dye through their line while they lie in the machine and take the enhanced set.
  get-off:
    - on-table p s => vacant s, not on-table p s, not cannula-in p
    - Get the patient out.
    - Slide them out, pull the line if there is one, help them up. Machine's free for the next.
init: has-metal sue, anxious sue, vacant mr1
goal: contrast-images sue, vacant mr1
