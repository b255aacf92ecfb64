description: Staff claim back what they spent on the firm's business.
predicates:
  author person report: the person wrote the report
  manages person person: the first person is the line manager of the second
  draft report: the report can still be edited
  has-receipt report: a receipt is attached to the report
  pending report: the report awaits a decision
  approved report: the report has been accepted
  over-limit report: the amount is above the ordinary limit
  director person: the person is a director
  bank-known person: the firm holds the person's bank details
  reimbursed report: the money has been paid back
actions:
  attach-receipt:
    - draft r => has-receipt r
    - Add proof of purchase.
    - A photo of the till slip is added to a report that is still editable.
  submit:
    - author p r, draft r, has-receipt r => pending r, not draft r
    - Send in your claim.
    - The writer of a draft report hands it in with its receipt. It is frozen against edits and waits for a decision.
  approve-small:
    - pending r, author p r, manages m p, not over-limit r => approved r, not pending r
    - The boss okays a modest claim.
    - A waiting report within the ordinary limit is accepted by the line manager of whoever wrote it, and leaves the queue.
  approve-large:
    - pending r, over-limit r, director d, not author d r => approved r, not pending r
    - A director signs off a big claim.
    - Reports above the limit go to a director, who accepts them. Nobody may sign for their own spending, however senior.
  send-back:
    - pending r, author p r, manages m p => draft r, not pending r
    - Return the claim for corrections.
    - The author's manager takes a report out of the queue undecided and reopens it for editing. The receipt stays attached.
  give-bank-details:
    - not bank-known p => bank-known p
    - Tell accounts where to pay you.
    - An employee whose account number is not on file supplies it to the firm.
  repay:
    - approved r, author p r, bank-known p, not reimbursed r => reimbursed r
    - Refund the employee.
    - Accounts transfers the sum on an accepted report to its author, whose bank details must be on file. No report is paid twice.
init: author ann r1, manages bob ann, draft r1
goal: reimbursed r1
