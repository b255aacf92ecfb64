description: Voters cast ballots at a polling station.
predicates:
  on-roll voter: the voter is on the electoral roll
  ticked-off voter: the voter has been issued a ballot
  holds-ballot voter: the voter has a ballot paper
  in-booth voter booth: the voter is in the booth
  unoccupied booth: the booth is free
  ballot-marked voter: the voter has made a cross
  voted voter: the ballot is in the box
  polls-open: voting is under way
  counted: the votes have been counted
actions:
  open-polls:
    - not polls-open, not counted => polls-open
    - Start the voting.
    - The station opens, provided it is closed and the count has not happened.
  issue-ballot:
    - polls-open, on-roll v, not ticked-off v => holds-ballot v, ticked-off v
    - Give a voter their ballot paper.
    - During polling, a voter on the roll who has not been ticked off receives a ballot, and their name is ticked.
  enter-booth:
    - holds-ballot v, unoccupied b => in-booth v b, not unoccupied b
    - Go into a booth.
    - A voter with a ballot steps in to a free booth, which is then taken.
  mark-ballot:
    - in-booth v b, holds-ballot v => ballot-marked v, unoccupied b, not in-booth v b
    - Make a cross and leave the booth.
    - In the booth the voter marks the paper and walks out with it, so the booth is free.
  cast:
    - polls-open, holds-ballot v, ballot-marked v => voted v, not holds-ballot v
    - Drop the ballot in the box.
    - While the polls are open, the voter gives up a marked ballot and has voted.
  close-and-count:
    - polls-open => counted, not polls-open
    - End the voting and count.
    - The polls close and the ballots are counted.
init: on-roll noor, unoccupied b1
goal: voted noor, counted
