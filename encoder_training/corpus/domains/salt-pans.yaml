description: A salter wins sea salt from shallow clay pans.
predicates:
  tide-high: the tide is high
  sunny: the sun is shining
  drained pan: the pan holds nothing
  silted pan: mud coats the pan's floor
  briny pan: sea water stands in the pan
  crusted pan: salt has formed in the pan
  unused sack: the sack has nothing inside
  salt-from sack pan: the sack holds that pan's salt
actions:
  scrape-floor:
    - drained p, silted p => not silted p
    - Scrape the mud from a drained pan.
    - When a silted pan holds nothing, its clay floor can be scraped clean.
  admit-sea:
    - tide-high, drained p, not silted p => briny p, not drained p
    - Flood a clean pan at high tide.
    - High tide runs into a drained pan and leaves brine standing there. A silted pan is never flooded.
  await-ebb:
    - tide-high => not tide-high
    - Wait for the ebb.
    - The salter waits until the high tide has fallen.
  evaporate:
    - briny p, sunny, not tide-high => crusted p, not briny p
    - Let the sun dry the brine.
    - In sunshine, and with the tide down, the brine of a pan shrinks to a white crust.
  rake-salt:
    - crusted p, unused s => salt-from s p, drained p, silted p, not crusted p, not unused s
    - Rake the crust into a sack.
    - The crust fills an unused sack. Raking leaves the pan drained, with its floor stirred to mud.
init: tide-high, sunny, drained westpan, silted westpan, unused jute
goal: salt-from jute westpan
