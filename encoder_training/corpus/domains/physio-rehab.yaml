description: A physiotherapist brings patients back from knee injuries. No exercise is ever done on a swollen knee.
predicates:
  referred patient: Indicates whether a doctor has sent the patient
  assessed patient: Indicates whether the knee has been examined
  at-stage patient stage: Indicates the patient's stage in the programme
  leads-to stage stage: Indicates that the second stage follows the first
  final stage: Indicates whether the stage is the last
  swollen patient: Indicates whether the knee is inflamed
  warmed-up patient: Indicates whether the muscles are loose
  on-crutches patient: Indicates whether the patient uses crutches
  signed-off patient: Indicates whether treatment is complete
actions:
  assess:
    - referred p => assessed p, not referred p
    - Examine the knee.
    - The therapist bends and measures the knee of a patient sent by a doctor, which closes the referral.
  ice:
    - swollen p => not swollen p, not warmed-up p
    - Put an ice pack on.
    - Twenty minutes of cold takes the puffiness out of an inflamed knee, and leaves the muscles stiff.
  pedal:
    - assessed p, not swollen p => warmed-up p
    - Loosen up on the exercise bike.
    - A patient who has been examined does a gentle exercise on the stationary bike until the muscles are supple.
  strengthen:
    - at-stage p a, leads-to a b, warmed-up p, not swollen p => at-stage p b, swollen p, not at-stage p a
    - Do the hard exercises.
    - With loose muscles, the patient completes the squats of the present stage and graduates to the next. The knee flares up afterwards.
  walk-unaided:
    - on-crutches p, warmed-up p, not swollen p => not on-crutches p
    - Learn to do without crutches.
    - In this exercise a limbered-up patient paces between the bars, and then hands the crutches back for good.
  sign-off:
    - at-stage p s, final s, not on-crutches p => signed-off p, not at-stage p s
    - End the treatment.
    - Someone who has reached the last stage and walks without support is taken off the programme as recovered.
init: referred dan, swollen dan, on-crutches dan, at-stage dan s1, leads-to s1 s2, final s2
goal: signed-off dan
