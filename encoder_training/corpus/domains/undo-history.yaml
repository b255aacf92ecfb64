description: Artists step through the saved states of shared drawings.
predicates:
  current drawing state: the drawing is at the state
  parent state state: the second state was made from the first
  newest state: no state has been made from this one
  unused state: the state slot is blank
  editing artist drawing: the artist has control of the drawing
  marked drawing state: the drawing's bookmark is at the state
  idle artist: the artist controls nothing
actions:
  stroke:
    - editing a d, current d s, newest s, unused t => parent s t, current d t, newest t, not current d s, not newest s, not unused t
    - Make a change.
    - The artist in control of a drawing adds a stroke, provided its current state is the newest. A blank slot is filled with a state made from the current one, and takes over from it as both current and newest.
  undo:
    - editing a d, current d t, parent s t => current d s, not current d t
    - Go back a step.
    - Artist ?a, who controls drawing ?d, takes it back from its current state ?t to the state ?s from which ?t was made. State ?t stops being current but stays in the history, so it can be reached again.
  redo:
    - editing a d, current d s, parent s t, not newest s => current d t, not current d s
    - Go forward a step.
    - The artist in control moves a drawing from its current state, which must not be the newest, to a state that was made from it. That later state is then current instead. The history itself is not altered.
  discard:
    - editing a d, current d s, parent s t, newest t, not marked d t => unused t, newest s, not parent s t, not newest t
    - Throw away the undone step.
    - Imagine deciding never to redo. The controlling artist erases the newest state, provided it was made from the drawing's current one and is not bookmarked. Its slot becomes blank and unlinked, and the current state is the newest instead.
  jump-to-mark:
    - editing a d, current d s, marked d t => current d t, marked d s, not current d s, not marked d t
    - Flip to the bookmark.
    - The artist who controls a drawing exchanges its current state and its bookmarked state. The drawing leaves the state it was at for the bookmarked one, and the bookmark moves from there to the state just left.
  yield-control:
    - editing a d, idle b, current d s, newest s => editing b d, idle a, not editing a d, not idle b
    - Let another artist edit.
    - Control of a drawing passes to an artist who controls nothing, which is allowed only while its current state is the newest. The receiver is then editing and no longer idle, and the giver loses control and is idle.
init: editing al d1, current d1 s1, newest s1, unused s2, idle bo
goal: current d1 s2, editing bo d1
