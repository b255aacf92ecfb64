description: Pupils pass secret notes between desks.
predicates:
  has pupil note: the pupil has the note
  behind pupil pupil: the first pupil sits directly behind the second
  beside pupil pupil: the first pupil sits beside the second
  watched pupil: the teacher is looking at the pupil
  folded note: the note is folded
  for note pupil: the note is addressed to the pupil
  has-read pupil note: the pupil knows what the note says
actions:
  pass-forward:
    - has a n, behind a b, folded n, not watched a => has b n, not has a n
    - Pass a note to the desk in front.
    - A pupil whom the teacher is not watching slips a folded note to the pupil they sit directly behind. As a result the pupil in front has the note and the sender does not. It does not matter whether the receiver is watched.
  pass-backward:
    - has a n, behind b a, folded n, not watched b => has b n, watched a, not has a n
    - Pass a note to the desk behind.
    - Pupil ?a turns round and gives their folded note ?n to ?b, who sits directly behind ?a and must not be watched. The note changes hands, and turning round draws the teacher's eye to ?a.
  trade-notes:
    - has a n, has b m, beside a b => has a m, has b n, not has a n, not has b m
    - Neighbours swap notes.
    - A pupil and the one they sit beside each have a note, and exchange them under the desk, where the teacher cannot see. Each then has the other's note in place of their own. The notes need not be folded.
  peek:
    - has b n, behind a b, not folded n, not watched a => has-read a n, watched a
    - Read over someone's shoulder.
    - Imagine craning over the shoulder of the pupil directly in front, who has an unfolded note. Provided the teacher is not watching you, you learn what it says. The note stays with its holder, and the teacher is now watching you.
  open-together:
    - has a n, for n a, folded n, beside a b => has-read a n, has-read b n, not folded n
    - Open your note with a neighbour.
    - A pupil who has a folded note addressed to them opens it and shows it to the pupil they sit beside. Both then know what it says. The note is no longer folded, and the addressee keeps it.
  distract:
    - watched a, beside b a, not watched b, not has b n, has a n => watched b, not watched a
    - Draw the teacher's eye from a friend.
    - When a pupil with a note is being watched, an unwatched pupil who sits beside them, and does not have that note, coughs loudly. The teacher's gaze leaves the note holder and settles on the one who coughed.
init: has al n1, folded n1, behind al bo, for n1 bo, beside bo cy
goal: has-read cy n1
