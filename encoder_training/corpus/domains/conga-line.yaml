description: Guests form dancing chains at a party.
predicates:
  behind guest guest: the first guest holds the waist of the second
  leads guest: the guest is at the front of a chain
  last guest: the guest is at the back of a chain
  seated guest: the guest is sitting out
  knows guest guest: the first guest is a friend of the second
  dizzy guest: the guest is dizzy
  wears-hat guest: the guest has a party hat on
actions:
  tag-on:
    - seated n, last t, behind t p, not dizzy n => behind n t, last n, not last t, not seated n
    - Join the back of the line.
    - A seated guest who is not dizzy gets up and takes the waist of the last dancer, who must already be holding on to somebody. The newcomer is no longer sitting and is now the back of the chain, which the former last dancer is not.
  cut-in:
    - seated n, behind b f, knows n f => behind n f, behind b n, not behind b f, not seated n
    - Squeeze in behind a friend.
    - Guest ?n leaves their seat and slips between ?f and ?b, where ?b is holding on to ?f and ?n is a friend of ?f. Afterwards ?n holds ?f, ?b holds ?n rather than ?f, and ?n is not sitting out.
  drop-out:
    - behind m f, behind b m, dizzy m => behind b f, seated m, not behind m f, not behind b m
    - A dizzy dancer leaves the middle.
    - Imagine a dancer in mid-chain whose head is spinning. Provided they hold someone in front and are held by someone behind, they can go and sit down. Both holds are broken, and the dancer behind closes the gap by taking the waist of the one in front.
  break-away:
    - behind m f, behind b m, wears-hat m => leads m, last f, not behind m f
    - Split off a new line.
    - A dancer in a party hat, with somebody holding on behind, lets go of the person in front. The hat wearer becomes the leader of a new chain and keeps their follower, while the person who was let go becomes the back of the old chain.
  link-chains:
    - leads h, behind b h, last t, knows h t, not = h t => behind h t, not leads h, not last t
    - Join two lines.
    - A leader who has a follower catches the waist of a different guest who is at the back of a chain, provided the leader counts that guest as a friend. The leader then stops being a leader, and the guest who was caught stops being last.
  overtake:
    - leads a, behind b a, behind c b => leads b, behind a b, behind c a, dizzy a, not leads a, not behind b a, not behind c b
    - The second dancer takes the lead.
    - The leader ?a, held by ?b, who is held by ?c, twirls back into second place and gets dizzy. Now ?b leads in place of ?a, ?a holds ?b, and ?c holds ?a. The former holds of ?b on ?a and of ?c on ?b are released.
init: leads amy, behind ben amy, last ben, seated cy
goal: leads ben
