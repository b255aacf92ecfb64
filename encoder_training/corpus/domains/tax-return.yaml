description: A taxpayer deals with the revenue office for each tax year.
predicates:
  has-login taxpayer: the taxpayer can use the online portal
  records-gathered taxpayer year: the income papers for the year are together
  filed taxpayer year: the return for the year is in
  past-deadline year: the filing date for the year has gone by
  owes-tax taxpayer year: tax is outstanding for the year
  fined taxpayer: a penalty is outstanding
  has-excuse taxpayer: the taxpayer has a good reason for lateness
  cleared taxpayer year: a clearance letter has been issued for the year
actions:
  enrol:
    - not has-login t => has-login t
    - Sign up online.
    - A person without portal access applies for it and is issued with a user number and password.
  gather-records:
    - not records-gathered t y => records-gathered t y
    - Dig out the paperwork.
    - The scattered statements and invoices for one year are brought together in a folder.
  file-on-time:
    - has-login t, records-gathered t y, not past-deadline y, not filed t y => filed t y, owes-tax t y
    - Send in the return punctually.
    - Before the due date, a portal user with the year's papers to hand makes that year's one return, and a bill is raised.
  file-late:
    - has-login t, records-gathered t y, past-deadline y, not filed t y => filed t y, owes-tax t y, fined t
    - Send in an overdue return.
    - A missing return is made online from the assembled papers after the due date. It gives rise to a penalty as well as the bill.
  pay-tax:
    - owes-tax t y => not owes-tax t y
    - Pay the bill.
    - The amount outstanding for the year is settled. Penalties are a separate matter and are not covered.
  appeal:
    - fined t, has-excuse t => not fined t, not has-excuse t
    - Contest the penalty.
    - A penalty is cancelled on proof of good reason, such as illness. The same reason cannot be relied on again.
  issue-clearance:
    - filed t y, not owes-tax t y, not fined t => cleared t y
    - Get a letter saying all is in order.
    - The office confirms a year as complete where its return is in, its tax is paid up and the person is free of penalties.
init: past-deadline y25, has-excuse raj
goal: cleared raj y25
