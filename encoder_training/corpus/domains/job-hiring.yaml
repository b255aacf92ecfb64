description: A company fills its vacancies.
predicates:
  open role: the role is vacant
  advertised role: the role has been posted
  candidate person role: the person has applied for the role
  qualified person role: the person has the skills for the role
  interviewed person: the person has been interviewed
  offered person role: the person holds an offer for the role
  employed person role: the person works in the role
  job-hunting person: the person is looking for work
actions:
  advertise:
    - open r, not advertised r => advertised r
    - Post a vacancy.
    - A vacant role that has not been posted is put on the job board.
  apply:
    - advertised r, job-hunting p => candidate p r
    - Send in an application.
    - Someone looking for work answers an advertisement and becomes a candidate for that role.
  interview:
    - candidate p r, qualified p r => interviewed p
    - Interview a suitable applicant.
    - The manager meets a candidate who has the skills for the role they applied for.
  turn-down:
    - candidate p r, not qualified p r => not candidate p r
    - Reject an unsuitable applicant.
    - A candidate who lacks the skills is removed from the running.
  make-offer:
    - candidate p r, interviewed p, open r => offered p r, not candidate p r
    - Offer the job.
    - While the role is still vacant, an interviewed candidate's application is converted to an offer.
  accept:
    - offered p r, open r => employed p r, not offered p r, not open r, not job-hunting p, not advertised r
    - Take the job.
    - The person signs their offer for a vacant role and is employed. They stop job hunting, the role is filled and the advertisement comes down.
  resign:
    - employed p r => open r, job-hunting p, not employed p r
    - Quit a job.
    - An employee leaves their role, which falls vacant, and starts looking for work.
init: open chemist, job-hunting ravi, qualified ravi chemist
goal: employed ravi chemist
