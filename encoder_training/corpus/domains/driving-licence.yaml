description: A learner earns a driving licence from the licensing agency.
predicates:
  eyes-ok person: the person has passed a sight check
  provisional person: the person holds a learner's permit
  theory-passed person: the person has passed the written test
  trained person: the person is ready for the road test
  test-booked person centre: the person has a road test at the centre
  has-opening centre: the centre has a free test slot
  full-licence person: the person may drive alone
  banned person: the person is disqualified
actions:
  sight-check:
    - not eyes-ok p => eyes-ok p
    - Have your eyesight checked.
    - If your vision hasn't been cleared yet, read a number plate from twenty metres and it will be.
  get-permit:
    - eyes-ok p, not banned p, not full-licence p => provisional p
    - Get a learner's permit.
    - You can get a permit if your eyesight has been cleared, you are not disqualified and you do not already hold a full licence.
  sit-theory:
    - provisional p => theory-passed p
    - Pass the written test.
    - Bring your learner's permit and answer fifty questions on a screen. You keep the permit and get a pass.
  take-lessons:
    - provisional p, not banned p => trained p
    - Learn with an instructor.
    - Permit holders who are allowed on the road can practise until they reach test standard. You do not need the written test first.
  book-test:
    - theory-passed p, has-opening c => test-booked p c, not has-opening c
    - Book the road test.
    - After passing the written part, you can claim the free slot at a test centre. Nobody else can then have it.
  change-centre:
    - test-booked p a, has-opening b, not = a b => test-booked p b, has-opening a, not test-booked p a, not has-opening b
    - Move your test elsewhere.
    - You can transfer your booking to another centre with a vacancy. Your former slot is released to other learners.
  pass-test:
    - test-booked p c, trained p, provisional p => full-licence p, not provisional p, not test-booked p c
    - Pass the road test.
    - Attend your booking well prepared. The examiner takes away your learner's permit and you may drive on your own.
  fail-test:
    - test-booked p c, not trained p => not test-booked p c
    - Fail the road test.
    - If you turn up unprepared, you lose your booking. Your permit and your written pass are still valid.
init: has-opening north
goal: full-licence ivy
