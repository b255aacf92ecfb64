description: A deputy head arranges cover when teachers are off sick.
predicates:
  takes teacher lesson: the teacher is down to teach the lesson
  off-sick teacher: the teacher is ill at home
  has-free-period teacher: the teacher has time to spare
  uncovered lesson: the lesson has no teacher
  agency teacher: the teacher is an outside supply teacher
  budget-left: there is money for supply staff
  work-set lesson: worksheets are ready for the lesson
  taught lesson: the lesson has been held
  owed-favour teacher: the teacher is due time off in return
actions:
  ring-in-sick:
    - takes t l, not off-sick t => off-sick t, uncovered l, not takes t l
    - A teacher calls in ill.
    - A hitherto healthy teacher reports an illness and is struck from their lesson, which is left with nobody.
  set-work:
    - uncovered l => work-set l
    - Prepare worksheets.
    - The head of department photocopies exercises for a lesson that currently lacks a teacher.
  cover-internally:
    - uncovered l, has-free-period t, not off-sick t, not agency t => takes t l, owed-favour t, not uncovered l, not has-free-period t
    - Ask a colleague to step in.
    - A member of the school's own staff who is well gives up a spare period to fill the gap, and is owed time in return.
  hire-supply:
    - uncovered l, agency t, budget-left, work-set l => takes t l, not uncovered l, not budget-left
    - Bring in a substitute.
    - The last of the money goes on an outside teacher for an unstaffed lesson. The agency insists that worksheets be ready.
  hand-over:
    - takes a l, owed-favour a, has-free-period b, not = a b => takes b l, has-free-period a, not takes a l, not has-free-period b, not owed-favour a
    - Cash in a favour to drop a lesson.
    - A teacher who is due time off passes a lesson to a colleague with a spare period. The first gains a break, the second loses one, and the debt is settled.
  teach:
    - takes t l, not off-sick t => taught l
    - Hold the lesson.
    - Whoever is down for the lesson goes in and teaches it, so long as they are fit for work.
  recover:
    - off-sick t => not off-sick t
    - Come back to work.
    - The ill teacher gets better. Lessons that were given to others are not automatically handed back.
init: uncovered maths, agency mrx, budget-left
goal: taught maths
