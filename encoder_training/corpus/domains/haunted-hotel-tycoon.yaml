description: A management video game in which the player hires spooks to thrill paying tourists.
predicates:
  in-crypt spook: the spook is off duty
  lurks spook suite: the spook is posted in the suite
  drained spook: the spook is out of energy
  staying tourist suite: the tourist has the suite
  let suite: the suite has a guest
  dozing tourist: the tourist is asleep
  thrilled tourist: the tourist has had a good scare
  sceptic tourist: the tourist does not believe in ghosts
  five-stars tourist: the tourist has left a top review
actions:
  check-in:
    - not let s, not five-stars t => staying t s, let s, dozing t
    - Give a tourist a room.
    - Drag a tourist who hasn't reviewed you yet onto a vacant suite. They move in and nod off immediately.
  post-spook:
    - in-crypt g, not drained g => lurks g s, not in-crypt g
    - Send a spook to a room.
    - Pick a rested spook from the crypt and click on a suite, occupied or not, to station it there.
  recall:
    - lurks g s => in-crypt g, not lurks g s
    - Call a spook back.
    - Right-click a spook on duty and it sinks through the floor to the crypt. This alone won't restore its energy.
  recharge:
    - in-crypt g, drained g => not drained g
    - Let a spook rest.
    - An exhausted spook that is down in the crypt naps in a coffin and wakes at full strength.
  rattle-chains:
    - lurks g s, staying t s, dozing t, not drained g, not sceptic t => thrilled t, drained g, not dozing t
    - Scare a sleeping guest.
    - A spook with energy wakes the believer sleeping in its suite, who loves the fright. The spook is worn out.
  double-haunt:
    - lurks a s, lurks b s, staying t s, sceptic t, not drained a, not drained b, not = a b => drained a, drained b, not sceptic t
    - Two spooks convince a doubter.
    - Got an unbeliever? Two fresh spooks in their suite can appear together and convert them. Both are left exhausted, and it doesn't count as a scare.
  check-out:
    - staying t s, thrilled t => five-stars t, not staying t s, not let s
    - A happy guest leaves.
    - A tourist who got their fright vacates the suite and posts a glowing review.
init: in-crypt boo, drained boo
goal: five-stars hank
