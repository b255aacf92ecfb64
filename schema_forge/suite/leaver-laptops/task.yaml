name: leaver-laptops
description: Helpdesk. People leave, people join, there are never enough laptops. Legal sometimes puts
  a hold on a machine and then its data must be kept.
types:
  person: object
  laptop: object
  licence: object
predicates:
  (has ?u - person ?l - laptop): ''
  (on-bench ?l - laptop): with IT
  (has-data ?l - laptop): someone's files are on it
  (legal-hold ?l - laptop): ''
  (archived ?l - laptop): ''
  (imaged ?l - laptop): our standard build, unused
  (enabled ?u - person): account works
  (leaving ?u - person): ''
  (joining ?u - person): ''
  (seat ?k - licence ?u - person): ''
  (unassigned ?k - licence): ''
actions:
  disable-account: leavers
  collect: get the machine back, after they're locked out
  archive: copy the disk to cold storage
  wipe: ''
  image: Standard build. Not a substitute for wiping.
  create-account: ''
  reclaim-seat: from dead accounts only
  assign-seat: ''
  hand-out: They sign in at the desk, so they need their account and a licence first.
problems:
- one-out-one-in.pddl
- under-hold.pddl
- new-intake.pddl
