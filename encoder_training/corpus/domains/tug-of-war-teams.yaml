description: Two teams haul on a rope whose ribbon moves along chalk marks.
predicates:
  ribbon rope mark: the rope's ribbon is over the mark
  toward mark mark team: the second mark is one nearer the team than the first
  member puller team: the puller is on the team
  anchor puller team: the puller is the team's anchor
  winded puller: the puller is exhausted
  reserve puller: the puller is on the bench
  dug-in team: the team has its heels in
actions:
  heave:
    - ribbon r a, toward a b t, member p t, not winded p => ribbon r b, winded p, not ribbon r a
    - Pull the rope one mark.
    - A member of a team who is not exhausted gives a great pull. The ribbon leaves its mark for the one a step nearer that team. The effort exhausts the puller, who stays on the team.
  anchor-heave:
    - ribbon r a, toward a b t, anchor p t, dug-in t => ribbon r b, not ribbon r a, not dug-in t
    - The anchor leans back.
    - When team ?t has its heels in, its anchor ?p can draw the ribbon of ?r from mark ?a to ?b, one nearer ?t. The anchor is not tired by this, but the team's heels come out of the ground.
  give-ground:
    - ribbon r b, toward a b t, member p t, winded p => ribbon r a, dug-in t, not ribbon r b, not winded p
    - Yield a mark to recover.
    - Imagine a team with an exhausted member letting the rope slip. The ribbon goes from its mark to the one a step farther from that team. As a result the member recovers and the team has its heels dug in.
  substitute:
    - member o t, winded o, reserve n, not anchor o t => member n t, reserve o, not member o t, not reserve n
    - Replace a tired puller.
    - An exhausted member who is not the team's anchor leaves the team for the bench. A reserve comes off the bench and joins the team in their stead. The ribbon does not move meanwhile.
  change-anchor:
    - anchor o t, member n t, not winded n, not = o n => anchor n t, not anchor o t, not dug-in t
    - Pick a new anchor.
    - The role of anchor passes from its holder to a different member of the same team, who must not be exhausted. The old anchor loses the role, and in the shuffle the team's heels come out.
  even-up:
    - member p s, member q t, not = s t, not dug-in s, not dug-in t => member p t, member q s, not member p s, not member q t
    - Swap pullers between teams.
    - The judge exchanges two pullers from different teams, provided neither team has its heels in. Each puller leaves their own team and becomes a member of the other, however tired they may be.
init: ribbon r1 m0, toward m0 m1 reds, toward m1 m2 reds, member al reds, reserve bo
goal: ribbon r1 m2
