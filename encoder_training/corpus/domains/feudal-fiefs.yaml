description: Nobles swear to one another and pass manors about.
predicates:
  vassal noble noble: the first noble is sworn to the second
  masterless noble: the noble is sworn to nobody
  holds noble manor: the noble holds the manor
  rank noble degree: the noble's degree
  outranks degree degree: the first degree is the next above the second
  disgraced noble: the noble is out of favour
  heir noble noble: the first noble is heir to the second
actions:
  swear:
    - masterless a, rank a l, rank b h, outranks h l => vassal a b, not masterless a
    - Swear to a lord.
    - A noble who is sworn to nobody does homage to another whose degree is the next above their own. The lower noble becomes the vassal of the higher and is masterless no more. No land changes hands.
  enfeoff:
    - vassal a b, holds b m, not disgraced a => holds a m, not holds b m
    - Grant land to a vassal.
    - Lord ?b grants a manor ?m that he holds to ?a, who must be sworn to ?b and must not be out of favour. Afterwards ?a holds ?m and ?b does not. The oath between them stands.
  confiscate:
    - vassal a b, holds a m, disgraced a => holds b m, masterless a, not holds a m, not vassal a b
    - Seize a vassal's land.
    - A lord takes a manor from a vassal of his who is out of favour, and casts the vassal off. The lord holds the manor, while the former vassal has lost it, is no longer sworn to him, and has no master.
  defect:
    - vassal a b, vassal b c, not disgraced a => vassal a c, disgraced b, not vassal a b
    - Swear to your lord's lord.
    - Imagine going over your lord's head. A vassal in good standing leaves their lord and swears directly to the noble to whom that lord is sworn. As a result the old oath is void, and the bypassed lord falls out of favour.
  usurp:
    - vassal a b, disgraced b, rank a l, rank b h => rank a h, rank b l, vassal b a, not rank a l, not rank b h, not vassal a b
    - Overthrow a disgraced lord.
    - A vassal overthrows a lord who is out of favour. The two exchange degrees, each losing their former one, and the oath is turned round, so that the old lord is sworn to the old vassal rather than the reverse.
  succeed:
    - heir a b, holds b m, vassal b c, masterless a => holds a m, vassal a c, not holds b m, not vassal b c, not masterless a
    - An heir takes over.
    - A masterless heir takes over a manor from the noble whose heir they are, together with that noble's oath to a lord. The elder no longer holds the manor or serves the lord. The heir does both, and so has a master.
init: masterless guy, rank guy knight, rank hal baron, outranks baron knight, holds hal ashby
goal: holds guy ashby
