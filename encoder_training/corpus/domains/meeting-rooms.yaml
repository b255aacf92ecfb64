description: An assistant schedules meetings.
predicates:
  unscheduled meeting: the meeting has no time yet
  scheduled meeting room slot: the meeting is in the room at the time slot
  room-free room slot: the room is not booked for the slot
  chairs person meeting: the person leads the meeting
  person-free person slot: the person has nothing on in the slot
  remote meeting: the meeting is held by video
  online-at meeting slot: the video call is at the slot
  announced meeting: the invitations have gone out
actions:
  book-room:
    - unscheduled m, not remote m, chairs p m, person-free p s, room-free r s => scheduled m r s, not unscheduled m, not person-free p s, not room-free r s
    - Find a room and a time for a meeting in person.
    - An unscheduled meeting that is not remote is put in a slot in which both its chair and a room are free. Neither of them is free in that slot afterwards.
  book-call:
    - unscheduled m, remote m, chairs p m, person-free p s => online-at m s, not unscheduled m, not person-free p s
    - Find a time for a video meeting.
    - A remote meeting needs no room. It is given a slot in which its chair is free, and takes up that slot for them.
  change-room:
    - scheduled m a s, room-free b s => scheduled m b s, room-free a s, not scheduled m a s, not room-free b s
    - Move a meeting to another room at the same time.
    - The meeting gives up its room, which is freed, and takes another that is free in the same slot.
  call-off:
    - scheduled m r s, chairs p m => unscheduled m, room-free r s, person-free p s, not scheduled m r s, not announced m
    - Cancel a meeting.
    - The booking is removed and the invitations withdrawn. The room and the chair get their slot back, and the meeting is unscheduled.
  invite:
    - scheduled m r s, not announced m => announced m
    - Send the invitations.
    - A meeting that has a room and a time, but has not been announced, is made known.
init: unscheduled budget, chairs li budget, person-free li nine, room-free attic nine
goal: announced budget
