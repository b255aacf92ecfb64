description: An amateur sets up a telescope in the garden.
predicates:
  is_level scope: the tripod of the telescope is level
  is_aligned scope: the mount is aligned on the pole
  cap_on scope: the dust cap is on
  aimed scope body: the telescope points at the body
  is_risen body: the body is above the horizon
  inserted eyepiece scope: the eyepiece is in the telescope
  in_case eyepiece: the eyepiece is in its case
  is_sharp scope: the image is in focus
  night_eyes: the observer's eyes are used to the dark
  logged body: the body is recorded in the notebook
actions:
  level_tripod:
    - not is_level s => is_level s
    - level the tripod
    - Adjust the legs of a lopsided tripod until the bubble is centred.
  polar_align:
    - is_level s, not cap_on s => is_aligned s
    - line up on the pole star
    - With the tripod level and the tube uncovered, nudge the mount until Polaris sits in the reticle.
  uncap:
    - cap_on s => not cap_on s
    - take the lens cap off
    - Remove the dust cover from the front of the tube.
  slew:
    - is_aligned s, aimed s a, is_risen b => aimed s b, not aimed s a
    - point at something else
    - An aligned telescope swings away from ?a to ?b, which has to be up. The focus is not disturbed.
  swap_eyepiece:
    - inserted old s, in_case new => inserted new s, in_case old, not inserted old s, not in_case new, not is_sharp s
    - change the magnification
    - Eyepiece ?old goes back in the case and ?new comes out to take its place. The view is blurred afterwards.
  focus:
    - inserted e s, not cap_on s => is_sharp s
    - focus the telescope
    - Looking through a fitted eyepiece, with the cap off, turn the knob until stars are pinpoints.
  sit_in_dark:
    - not night_eyes => night_eyes
    - let your eyes adjust
    - Twenty minutes away from any lamp restores dazzled eyes.
  observe:
    - aimed s b, is_sharp s, night_eyes => logged b, not night_eyes
    - look and make notes
    - With dark-adapted eyes, study what the focused telescope points at and write it up. The torch you write by ruins your night vision.
init: cap_on dob, aimed dob vega, is_risen saturn, inserted wide dob, in_case narrow
goal: logged saturn, inserted narrow dob
