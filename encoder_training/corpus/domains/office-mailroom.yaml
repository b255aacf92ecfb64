description: A clerk handles a company's incoming and outgoing post.
predicates:
  in_sack letter: Letter in the incoming sack
  screened letter: X-ray done
  addressed letter employee: Addressee
  in_pigeonhole letter employee: Letter location
  away employee: On leave
  deputy employee employee: The second covers for the first
  confidential letter: Marked private
  received employee letter: Letter in hand
  returned letter: Sent back
actions:
  xray:
    - in_sack l, not screened l => screened l
    - Scan the post.
    - Anything in the sack that hasn't been through the scanner - run it through - drop it back in the sack.
  sort:
    - in_sack l, screened l, addressed l e => in_pigeonhole l e, not in_sack l
    - Put it in the right slot.
    - Scanned letter out of the sack - read the name - into that person's pigeonhole, whether they're in or not.
  redirect:
    - in_pigeonhole l a, away a, deputy a b, not confidential l => in_pigeonhole l b, not in_pigeonhole l a
    - Pass post to whoever is covering.
    - Slot's owner is on leave - letter isn't private - shift it over to their stand-in's slot.
  return_to_sender:
    - in_pigeonhole l e, away e, confidential l => returned l, not in_pigeonhole l e
    - Send a private letter back.
    - Private item sitting in an absentee's slot - can't go to anyone else - pull it and post it back where it came from.
  pick_up:
    - in_pigeonhole l e, not away e => received e l, not in_pigeonhole l e
    - Collect your mail.
    - Employee is in the office - finds a letter in their own slot - takes it off with them.
  go_on_leave:
    - not away a, not away b, not = a b => away a, deputy a b
    - Go on holiday and name a stand-in.
    - Two colleagues, both at work - first one heads off on leave - second is recorded as covering for them.
  come_back:
    - away a, deputy a b => not away a, not deputy a b
    - Return from holiday.
    - Absent employee is back at their desk - the cover arrangement ends - redirected letters stay where they went.
init: in_sack l1, addressed l1 joy, away joy, deputy joy max
goal: received max l1
