description: A switchboard connects telephone calls.
predicates:
  on_hook phone: the phone is idle
  dial_tone phone: the receiver is lifted and no number is dialled
  ringing phone phone: the first phone is ringing the second
  talking phone phone: the two phones are connected
  has_credit phone: the phone has credit
  message_for phone: a voice message waits for the phone
actions:
  lift_receiver:
    - on_hook p => dial_tone p, not on_hook p
    - Pick up the phone.
    - An idle phone is taken off the hook and gives a dial tone.
  dial:
    - dial_tone p, has_credit p, on_hook q => ringing p q, not dial_tone p, not on_hook q
    - Call an idle phone.
    - A caller with a dial tone and credit dials a phone that is on the hook. The tone stops, and the other phone rings and is not idle.
  answer:
    - ringing p q => talking p q, not ringing p q
    - Answer a call.
    - The ringing ends and the two phones are connected.
  leave_message:
    - ringing p q => message_for q, on_hook p, on_hook q, not ringing p q
    - Leave a message when nobody answers.
    - The caller gives up ringing and records a message for the other phone. Both phones go back to being idle.
  hang_up:
    - talking p q => on_hook p, on_hook q, not talking p q, not has_credit p
    - End the call.
    - The conversation is over and both phones are on the hook. The call has used up the caller's credit.
  top_up:
    - not has_credit p => has_credit p
    - Buy credit.
    - A phone that has run out of credit is topped up.
init: on_hook home, on_hook work
goal: talking home work, message_for home
