description: An insurer handles claims for damage.
predicates:
  covered claim: the policy covers the claim
  reported claim: the claim has been made
  small claim: the amount is below the limit
  suspicious claim: the claim may be a fraud
  handling assessor claim: the assessor is working on the claim
  unassigned assessor: the assessor has no claim
  valued claim: the damage has been valued
  paid claim: the money has been sent
  denied claim: the claim was rejected
actions:
  report:
    - not reported c, not paid c, not denied c => reported c
    - Make a claim.
    - The customer reports a loss that has not been reported, paid or denied before.
  fast-track:
    - reported c, covered c, small c, not suspicious c => paid c, not reported c
    - Pay a small claim at once.
    - A reported claim that is covered, small and above suspicion is paid with no assessment, and closed.
  assign:
    - reported c, unassigned a => handling a c, not unassigned a
    - Give a claim to an assessor.
    - An assessor with nothing to do takes on a reported claim.
  investigate:
    - handling a c, suspicious c => not suspicious c
    - Look into a doubtful claim.
    - The assessor handling a suspicious claim checks the story and clears it.
  value:
    - handling a c, not suspicious c => valued c, unassigned a, not handling a c
    - Put a figure on the damage.
    - The assessor finishes a claim that is not under suspicion by valuing it, and is free for the next.
  pay:
    - reported c, covered c, valued c => paid c, not reported c
    - Pay an assessed claim.
    - A covered claim that has been reported and valued is paid and closed.
  deny:
    - reported c, not covered c => denied c, not reported c
    - Reject a claim outside the policy.
    - If the policy does not cover a reported claim, it is closed as denied.
init: covered flood, suspicious flood, unassigned a1
goal: paid flood, denied theft
