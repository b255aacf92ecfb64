description: A track gang replaces worn rail. All work on a length of track happens under a possession, which keeps trains away.
predicates:
  possessed track: Possession in force
  clipped track: Rail fastened to the sleepers
  laid rail track: Rail in the track
  lineside rail: Rail lying beside the line
  defective rail: Rail with a flaw
  welded track: Joints welded
  tamped track: Ballast packed
  electrified track: Overhead wires present
actions:
  take-possession:
    - not possessed t => possessed t
    - Close the line to trains.
    - The signaller blocks ?t, until now open to traffic, and hands it to the engineers.
  unclip:
    - possessed t, clipped t => not clipped t
    - Undo the rail fastenings.
    - The spring clips along ?t are knocked out so that the rail lies loose.
  exchange-rail:
    - possessed t, not clipped t, laid o t, lineside n, not defective n => laid n t, lineside o, not laid o t, not lineside n, not welded t, not tamped t
    - Swap the old rail for a new one.
    - On unfastened ?t, rail ?old is cut out and left beside the line, and the flawless ?new is barred in from the lineside. This leaves open joints and disturbed ballast.
  clip-up:
    - possessed t, laid r t, not clipped t => clipped t
    - Fasten the rail down.
    - The loose rail ?r lying in ?t is secured to every sleeper.
  weld:
    - possessed t, clipped t => welded t
    - Join the rail ends.
    - Molten steel is run into the gaps of ?t, after the rail has been fastened down.
  tamp:
    - possessed t, welded t => tamped t
    - Pack the stones.
    - Vibrating tines squeeze ballast under the sleepers of ?t once its joints are made.
  hand-back:
    - possessed t, clipped t, welded t, tamped t => not possessed t
    - Reopen the line.
    - Returns ?t to the signaller, provided it is fastened, jointed and packed.
init: clipped up, laid r1 up, defective r1, lineside r2
goal: laid r2 up, not possessed up
