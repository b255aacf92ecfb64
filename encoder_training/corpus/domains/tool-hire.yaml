description: A shop hires out power tools.
predicates:
  on_display tool: the tool is in the shop, ready for hire
  hired_by tool customer: the customer has the tool on hire
  late tool: the tool is past its return date
  broken tool: the tool does not work
  in_workshop tool: the tool is being repaired
  fined customer: the customer owes a penalty
  member customer: the customer has an account
actions:
  open_account:
    - not member c => member c
    - Sign up a new customer.
    - Anyone who does not have an account yet may open one.
  hire_out:
    - on_display t, member c, not fined c, not broken t => hired_by t c, not on_display t
    - A member hires a working tool.
    - A customer with an account and no outstanding penalty takes a working tool from the display. It is recorded as hired by them and is no longer available.
  bring_back:
    - hired_by t c, not late t => on_display t, not hired_by t c
    - Return a tool on time.
    - The customer gives back a tool before it is due. The hire ends and the tool goes on display.
  bring_back_late:
    - hired_by t c, late t => on_display t, fined c, not hired_by t c, not late t
    - Return a tool late and get a penalty.
    - When a tool comes back after its date, the hire ends and the tool is displayed as usual. It is not late any more, but the customer is fined.
  pay_penalty:
    - fined c => not fined c
    - Pay off a penalty.
    - The customer settles the fine that they owe.
  send_for_repair:
    - on_display t, broken t => in_workshop t, not on_display t
    - Take a faulty tool to the workshop.
    - A broken tool is withdrawn from the display and handed to the workshop.
  mend:
    - in_workshop t => on_display t, not in_workshop t, not broken t
    - Fix a tool and put it back.
    - The workshop repairs the tool, which works again and returns to the display.
init: hired_by saw tom, late saw, broken saw
goal: hired_by saw tom, not broken saw
