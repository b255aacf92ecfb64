description: Market traders borrow one another's awning poles and pitches.
predicates:
  pitch_of trader pitch: Indicates whether the trader has the pitch
  to_let pitch: Indicates whether the pitch is unclaimed
  nearer pitch pitch: the first pitch is one nearer the gate than the second
  keeps trader awning: Indicates whether the trader has the awning
  uncovered trader: Indicates whether the trader lacks an awning
  paid trader: Indicates whether the trader has paid the fee
  casual trader: Indicates whether the trader has no pitch
actions:
  claim:
    - casual t, paid t, to_let p => pitch_of t p, not casual t, not to_let p, not paid t
    - Take a free pitch.
    - A trader with no pitch who has paid the fee takes any unclaimed pitch. The payment is used up. The trader has the pitch and is a casual no more, and the pitch is no longer to let.
  move_up:
    - pitch_of t a, nearer b a, to_let b, paid t => pitch_of t b, to_let a, not pitch_of t a, not to_let b, not paid t
    - Move nearer the gate.
    - Trader ?t spends a paid fee to go from pitch ?a to the unclaimed pitch ?b, one nearer the gate. Afterwards ?b belongs to ?t and is not to let, while ?a is given up and is to let.
  move_back:
    - pitch_of t a, nearer a b, to_let b => pitch_of t b, to_let a, paid t, not pitch_of t a, not to_let b
    - Move away from the gate.
    - A trader gives up their pitch for the unclaimed one a step farther from the gate, and is credited with a paid fee for doing so. The old pitch is to let and the new one is taken.
  buy_place:
    - pitch_of t a, pitch_of u b, nearer b a, paid t => pitch_of t b, pitch_of u a, paid u, not pitch_of t a, not pitch_of u b, not paid t
    - Pay a neighbour to swap.
    - Imagine coveting the pitch one nearer the gate. Provided you have paid the fee, you can sign that payment over to its holder and exchange pitches. As a result each has only the other's pitch, and the neighbour counts as paid instead of you.
  lend_awning:
    - pitch_of t a, pitch_of u b, nearer a b, keeps t w, uncovered u => keeps u w, uncovered t, not keeps t w, not uncovered u
    - Lend an awning down the row.
    - A trader passes their awning to the trader one pitch farther from the gate, who must lack one. The borrower then has it and is under cover, while the lender is without it and uncovered.
  retire:
    - pitch_of t p, casual n, uncovered t => pitch_of n p, casual t, not pitch_of t p, not casual n
    - Hand your pitch to a casual.
    - A trader who lacks an awning gives up and lets a casual have their pitch, with no fee. The casual has the pitch and stops being a casual, and the former holder loses it and becomes one.
init: casual al, paid al, to_let p1, to_let p2, nearer p1 p2
goal: pitch_of al p2, paid al
