description: A teacher gets a class ready for a day out.
predicates:
  has-slip pupil: Indicates whether the pupil has a blank permission slip
  guardian-of adult pupil: Indicates whether the adult is the pupil's guardian
  consented pupil: Indicates whether permission has been given
  fee-settled pupil: Indicates whether the trip fee is dealt with
  low-income pupil: Indicates whether the pupil qualifies for help
  in-group pupil group: Indicates whether the pupil belongs to the group
  placed pupil: Indicates whether the pupil has any group
  supervised group: Indicates whether the group has a chaperone
  vetted adult: Indicates whether the adult passed a background check
  busy adult: Indicates whether the adult already leads a group
actions:
  send-slip:
    - not consented p => has-slip p
    - Send the form home.
    - Picture the end of the school day. This action lets you tuck a blank form into the bag of any child who has no permission yet.
  sign-slip:
    - has-slip p, guardian-of a p => consented p, not has-slip p
    - A parent signs the form.
    - At the kitchen table the child's own guardian fills in the blank form. Afterwards the child is allowed to go, and the blank is used up.
  pay-fee:
    - guardian-of a p, not fee-settled p => fee-settled p
    - Pay for the trip.
    - Coaches are not cheap! This action lets a child's guardian hand over the money, provided that it is still owing.
  waive-fee:
    - low-income p => fee-settled p
    - Let a hard-up family off the cost.
    - Nobody should miss out. If the child qualifies for help, the school quietly marks the charge as dealt with.
  assign-chaperone:
    - vetted a, not busy a, not supervised g => supervised g, busy a
    - Put a grown-up in charge of a group.
    - A leaderless group gets an adult who has passed the background check and is still available. Afterwards that adult is spoken for.
  join-group:
    - consented p, fee-settled p, supervised g, not placed p => in-group p g, placed p
    - Add a child to a group.
    - Now the fun part. A child with permission, nothing owing and no group so far is written on the list of a chaperoned group.
  change-group:
    - in-group p a, supervised b, not = a b => in-group p b, not in-group p a
    - Move a child to another group.
    - Two friends have fallen out, so you shift one of them to a different group, which of course needs to have a chaperone.
init: guardian-of dad tia, vetted dad
goal: in-group tia reds
