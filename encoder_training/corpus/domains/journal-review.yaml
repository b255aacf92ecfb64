description: A manuscript goes through peer review.
predicates:
  written manuscript: the manuscript is complete
  submitted manuscript journal: the manuscript is under consideration at the journal
  unsent manuscript: the manuscript is with its authors
  assigned referee manuscript: the referee is reading the manuscript
  busy referee: the referee has a manuscript to read
  reviewed manuscript: there is a report on the manuscript
  flawed manuscript: the manuscript has errors
  published manuscript journal: the journal has printed the manuscript
actions:
  submit:
    - written m, unsent m => submitted m j, not unsent m
    - Send a manuscript to a journal.
    - The authors let go of a complete manuscript, which is now under consideration at a journal.
  invite-referee:
    - submitted m j, not busy r, not reviewed m => assigned r m, busy r
    - Find a referee.
    - For a submitted manuscript without a report, the editor picks a referee who is not busy. That referee is assigned and becomes busy.
  write-report:
    - assigned r m => reviewed m, not assigned r m, not busy r
    - The referee reports.
    - The assigned referee delivers a review and is released from the job, with time on their hands again.
  accept:
    - submitted m j, reviewed m, not flawed m => published m j, not submitted m j
    - Publish a sound manuscript.
    - A reviewed submission with no errors is printed by the journal and so is no longer under consideration.
  send-back:
    - submitted m j, reviewed m, flawed m => unsent m, not submitted m j, not reviewed m
    - Return a flawed manuscript to its authors.
    - If the review finds errors, the submission ends and the authors have the manuscript back. The report will not count next time.
  revise:
    - unsent m, flawed m => not flawed m
    - Correct the errors.
    - While the manuscript is with them, the authors remove its flaws.
init: written m1, submitted m1 nature, flawed m1
goal: published m1 nature
