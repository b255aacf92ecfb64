description: A cargo ship ties up at a quay and leaves again.
predicates:
  alongside ship berth: the ship lies at the berth
  at-anchor ship: the ship waits in the roads
  occupied berth: a ship is in the berth
  fendered berth: the fenders are rigged
  head-line ship: the bow rope is fast ashore
  stern-line ship: the aft rope is fast ashore
  gangway-down ship: the gangway is landed
  shore-power ship: the ship is plugged into the quay
  has-socket berth: the berth offers electricity
actions:
  come-alongside:
    - at-anchor s, fendered b, not occupied b => alongside s b, occupied b, not at-anchor s
    - Bring the ship in.
    - Picture a freighter that has been waiting out in the roads. She can ease into a berth provided it's vacant and has its cushions out. Afterwards the berth is hers.
  make-fast-forward:
    - alongside s b, not head-line s => head-line s
    - Tie up the front.
    - With the ship against the quay and her bow still loose, you heave a line and drop its eye on a bollard.
  make-fast-aft:
    - alongside s b, head-line s => stern-line s
    - Tie up the back.
    - The bow always goes first. When that's secure, you send the after rope ashore and winch it tight.
  land-gangway:
    - head-line s, stern-line s => gangway-down s
    - Put out the walkway.
    - Once she is held at both ends you can lower the steps, and the crew can finally go ashore.
  plug-in:
    - alongside s b, has-socket b, gangway-down s => shore-power s
    - Connect to the mains.
    - If this berth has a supply, the electrician walks down the gangway with the cable and the ship runs off the grid.
  stow-all:
    - gangway-down s => not gangway-down s, not shore-power s
    - Pull in the walkway and cable.
    - Time to go! You reel in any electric cable and hoist the landed gangway, though the ropes stay on.
  let-go:
    - alongside s b, not gangway-down s => at-anchor s, not alongside s b, not occupied b, not head-line s, not stern-line s
    - Cast off.
    - With the gangway stowed, you slip every rope and steam back out to the anchorage, leaving the quay to somebody else.
init: at-anchor maud, fendered q3, has-socket q3
goal: shore-power maud
