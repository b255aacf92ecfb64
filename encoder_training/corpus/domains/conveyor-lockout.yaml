description: Fitters service belt conveyors in a cement works. Whoever puts hands on a conveyor or its guard must have their own padlock on its isolator.
predicates:
  running belt: True if the conveyor is moving
  isolated belt: True if the power is disconnected
  lock-on fitter belt: True if the fitter's padlock hangs on the conveyor's isolator
  hasp-taken belt: True if some padlock hangs on the isolator
  guarded belt: True if the mesh guard is in place
  roller-seized belt: True if an idler is stuck
  torn belt: True if the rubber is ripped
  inducted fitter: True if the fitter had the site safety talk
actions:
  stop-and-isolate:
    - running b => isolated b, not running b
    - Shut the conveyor down.
    - Halt the moving belt from the panel and throw the big red switch so it's dead.
  apply-lock:
    - isolated b, inducted f, not hasp-taken b => lock-on f b, hasp-taken b
    - Padlock the switch.
    - Power off first. Hasp only takes the one lock so it has to be empty, and you need to have sat the safety talk. Snap yours on.
  remove-guard:
    - lock-on f b, guarded b => not guarded b
    - Take off the cover.
    - Four bolts and the mesh lifts away, leaving the works exposed.
  swap-roller:
    - lock-on f b, not guarded b, roller-seized b => not roller-seized b
    - Change a stuck roller.
    - With the mesh off, jack the belt, knock out the jammed idler and drop in one that spins.
  patch:
    - lock-on f b, torn b => not torn b
    - Mend the rip.
    - Buff round the tear and glue a strip over it. Can be reached from the top, guard on or off.
  refit-guard:
    - lock-on f b, not guarded b => guarded b
    - Put the cover back.
    - Hang the missing mesh where it came from and do up all four bolts, not just two.
  remove-lock:
    - lock-on f b, guarded b => not lock-on f b, not hasp-taken b
    - Take your padlock back.
    - When the guard's on, the owner undoes his lock and the hasp is clear.
  restart:
    - isolated b, not hasp-taken b => running b, not isolated b
    - Get the conveyor going again.
    - No locks on the switch? Then put the power back and run her up.
init: running c4, guarded c4, roller-seized c4, inducted sam
goal: running c4, not roller-seized c4
