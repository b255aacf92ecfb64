description: An invigilator runs a written school examination.
predicates:
  outside candidate: the candidate is in the corridor
  has-phone candidate: the candidate has a mobile phone on them
  at-desk candidate desk: the candidate sits at the desk
  occupied desk: the desk is in use
  paper-on desk: a question paper lies on the desk
  running: the exam is in progress
  answered candidate: the candidate has written a script
  handed-in candidate: the candidate's script has been collected
  extra-time candidate: the candidate is entitled to longer
actions:
  surrender-phone:
    - outside c, has-phone c => not has-phone c
    - Hand over your mobile.
    - While still in the corridor, a candidate carrying a phone drops it in the box by the door.
  lay-paper:
    - not paper-on d, not running => paper-on d
    - Put out a question paper.
    - When no exam is under way, the invigilator places a paper face down on a bare desk.
  take-seat:
    - outside c, not has-phone c, not occupied d, not running => at-desk c d, occupied d, not outside c
    - Go in and sit down.
    - A phoneless candidate comes in from the corridor and settles at a free desk. Latecomers are not admitted once the exam has begun.
  start:
    - not running => running
    - Begin the exam.
    - The invigilator writes the time on the board and tells the room that they may turn over.
  write:
    - at-desk c d, paper-on d, running => answered c
    - Answer the questions.
    - With the clock going, a seated candidate works through the paper in front of them and produces a script.
  write-overtime:
    - at-desk c d, paper-on d, extra-time c, not running => answered c
    - Keep writing after the others stop.
    - A candidate with an allowance for longer completes the paper at their desk although the exam proper is not in progress.
  call-time:
    - running => not running
    - Pens down.
    - The invigilator ends the exam. Everyone stays where they are and the papers remain on the desks.
  collect-and-dismiss:
    - at-desk c d, answered c, not running => handed-in c, outside c, not at-desk c d, not occupied d, not paper-on d
    - Take the script and let them go.
    - After the finish, a candidate's written script and the question paper are gathered up, and they leave their desk for the corridor.
init: outside zoe, has-phone zoe
goal: handed-in zoe
