description: Flatmates keep track of who owes what in a bill-splitting app.
predicates:
  member person: the person is in the group
  due bill: the bill has not been paid
  fronted person bill: the person paid the bill and has not yet split it
  owes person person: the first person is in debt to the second
  has-money person: the person has funds
  reminded person: the person has been nudged
  disputed person person: the first person contests their debt to the second
actions:
  join:
    - not member p => member p
    - Join the group.
    - Newcomer ?p taps the invitation link and is added to the household, with no debts either way.
  front-bill:
    - member p, has-money p, due b => fronted p b, not due b, not has-money p
    - Pay a bill for everyone.
    - Group member ?p empties their own pocket to settle the outstanding ?b, and is noted as its payer.
  split:
    - fronted p b, member q, not = p q => owes q p, not fronted p b
    - Charge a flatmate their share.
    - Turns the payment that ?p made for ?b into a debt of another member ?q towards ?p.
  nudge:
    - owes d c, not reminded d => reminded d
    - Send a reminder.
    - Creditor ?c pings debtor ?d, unless ?d has had a ping already.
  contest:
    - owes d c => disputed d c
    - Say the charge is wrong.
    - Debtor ?d challenges what ?c says is owing. The debt stays on the books meanwhile.
  settle-up:
    - owes d c, has-money d, not disputed d c => has-money c, not owes d c, not has-money d, not reminded d
    - Pay someone back.
    - Funds pass from ?d to ?c, wiping an uncontested debt and clearing any reminder that ?d had.
  simplify:
    - owes a b, owes b c, not = a c => owes a c, not owes a b, not owes b c
    - Cut out the middleman.
    - Where ?a owes ?b and ?b owes a third person ?c, both debts are replaced by a single one from ?a to ?c.
  forgive:
    - owes d c, disputed d c => not owes d c, not disputed d c
    - Let an argued debt go.
    - For the sake of peace, ?c writes off the sum that ?d is contesting. No money moves and the quarrel is over.
init: member al, has-money al, has-money bo, due gas
goal: not due gas, owes bo al
