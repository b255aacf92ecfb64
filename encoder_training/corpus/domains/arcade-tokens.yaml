description: Children at an arcade shift tokens between purses and machines.
predicates:
  purse child num: the child has that many tokens
  credits machine num: the machine shows that many credits
  next num num: the second number is one higher than the first
  playing child machine: the child is at the machine's controls
  unmanned machine: nobody is at the machine
  roaming child: the child is at no machine
  none num: the number is zero
actions:
  insert-token:
    - playing c m, purse c h, next l h, credits m l => purse c l, credits m h, not purse c h, not credits m l
    - Put in a token.
    - A child at a machine inserts a token, which is allowed when the purse holds exactly one more than the machine's credits. The two numbers change places, so the purse drops to the lower number and the machine rises to the higher.
  give-token:
    - purse a h, next l h, purse b z, none z, next z o => purse a l, purse b o, not purse a h, not purse b z
    - Give a token to a broke friend.
    - Child ?a gives a token to child ?b, whose purse is at zero, ?z. The purse of ?a goes from ?h to the number below, ?l, and that of ?b from ?z to the number above, ?o. Neither old amount holds afterwards.
  play-round:
    - playing c m, credits m h, next l h, not none l => credits m l, not credits m h
    - Play a game with credits to spare.
    - The child at a machine plays one game, taking its credits from the present number to the one below, provided that lower number is not zero. The child stays at the controls, ready for another game.
  play-last:
    - playing c m, credits m h, next l h, none l => credits m l, unmanned m, roaming c, not credits m h, not playing c m
    - Play the last credit.
    - The child at a machine plays a game that takes its credits down by one to zero. With nothing left to play for, the child lets go of the controls and wanders off, and the machine has nobody at it.
  step-up:
    - roaming c, unmanned m, purse c n, not none n => playing c m, not roaming c, not unmanned m
    - Go to a free machine.
    - Imagine a wandering child spotting a machine with nobody at it. Provided the number of tokens in their purse is not zero, they take the controls. As a result the child stops roaming and the machine is manned. Nothing is paid yet.
  take-over:
    - playing a m, roaming b, purse a n, none n => playing b m, roaming a, not playing a m, not roaming b
    - Replace a player who has no tokens.
    - A wandering child takes the controls from a player whose purse is at zero. The newcomer is now playing that machine and no longer roaming, and the former player leaves it and roams. The credits stay as they are.
init: roaming al, unmanned m1, purse al n1, credits m1 n0, next n0 n1, none n0
goal: credits m1 n1
