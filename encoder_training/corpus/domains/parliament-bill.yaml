description: A bill makes its way through a legislature of two chambers.
predicates:
  drafted bill: the text exists but has not been introduced
  before bill chamber: the bill is with the chamber
  other-house chamber chamber: the second chamber is the counterpart of the first
  sitting chamber: the chamber is in session
  debated bill chamber: the chamber has discussed the bill
  passed bill chamber: the chamber has agreed to the current text
  amended bill: the text has been changed
  law bill: the bill is an act
actions:
  convene:
    - not sitting c => sitting c
    - Open the session.
    - A chamber that stands in recess is summoned by its Speaker and resumes business.
  introduce:
    - drafted b, sitting c => before b c, not drafted b
    - Bring in a bill.
    - A member presents a prepared text to a chamber in session, whereupon it ceases to be a mere draft and lies before that chamber.
  debate:
    - before b c, sitting c => debated b c
    - Discuss the bill.
    - Members of the assembled chamber speak for and against a bill that lies before them. No vote is taken.
  amend:
    - before b c, debated b c, other-house c o => amended b, not passed b o
    - Change the wording.
    - The chamber holding the bill, having discussed it, alters the text. Any agreement given by the other chamber is thereby annulled.
  divide:
    - before b c, debated b c, sitting c => passed b c
    - Vote it through.
    - Following discussion, and while in session, the chamber in possession of the bill agrees to it.
  transmit:
    - before b c, passed b c, other-house c o => before b o, not before b c
    - Send it to the other house.
    - The clerk carries a bill from the chamber that has agreed to it to its counterpart, whether or not the latter is in session.
  assent:
    - before b c, passed b c, other-house c o, passed b o => law b, not before b c
    - Sign it into law.
    - Where both chambers have agreed to the same text, the head of state signs it. It leaves the legislature as an act.
init: drafted b1, sitting lower, other-house lower upper, other-house upper lower
goal: law b1
