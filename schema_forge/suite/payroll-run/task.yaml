name: payroll-run
description: Month end. Four-eyes applies to the run. Accounts moved to the second floor in March.
types:
  employee: object
  clerk: object
predicates:
  (timesheet-in ?e - employee): ''
  (signed-off ?e - employee): ''
  (bank-ok ?e - employee): details verified
  (on-run ?e - employee): pay calculated
  (prepared-by ?c - clerk): has worked on the figures
  (authoriser ?c - clerk): ''
  (locked): ''
  (approved): ''
  (sent): ''
  (payslip ?e - employee): ''
actions:
  chase: nag for the timesheet until it turns up
  sign-off: hours OK'd
  verify-bank: phone them back
  calculate: A clerk puts someone on the run, from agreed hours.
  lock: freeze the figures
  reopen: For late additions, if the money hasn't gone. Back to square one with the approval, obviously.
  approve: of the frozen run
  send-to-bank: One file for everybody on the run. A single bad account bounces the lot.
  issue-payslip: after payment
problems:
- small-firm.pddl
- late-starter.pddl
- changed-account.pddl
