description: A director cuts a live television programme from the control room.
predicates:
  on_air camera: the camera's picture is being broadcast
  on_preview camera: the camera is lined up to go next
  framing camera presenter: the camera points at the presenter
  sharp camera: the camera is in focus
  mic_live presenter: the presenter's microphone is open
  in_break: adverts are running
  captioned presenter: the presenter's name is on screen
  link_done presenter: the presenter has read their piece
actions:
  reframe:
    - framing c a, not on_air c, not = a b => framing c b, not framing c a, not sharp c
    - Point a camera at someone else.
    - Swings ?c, which must be off air, from presenter ?a to presenter ?b. The picture goes soft.
  focus:
    - framing c p, not sharp c => sharp c
    - Get the shot in focus.
    - The operator of a blurry ?c zooms in on its subject ?p and makes the image crisp.
  take:
    - on_air old, on_preview new, sharp new => on_air new, on_preview old, not on_air old, not on_preview new
    - Cut to the other camera.
    - Exchanges the two, so that ?new goes from preview to broadcast and ?old from broadcast to preview. ?new has to be in focus.
  fade_up:
    - not mic_live p, not in_break => mic_live p
    - Open a microphone.
    - Raises the fader of the muted presenter ?p. Not allowed during the adverts.
  show_name:
    - on_air c, framing c p => captioned p
    - Put their name on screen.
    - Overlays a name strap for ?p while ?p is in the shot that is going out on ?c.
  cue:
    - on_air c, framing c p, mic_live p, not in_break => link_done p
    - Have the presenter speak.
    - Outside a commercial break, ?p reads their piece to the transmitting camera ?c that is on them, with an open microphone.
  end_break:
    - in_break => not in_break
    - Come back from the adverts.
    - The last commercial finishes and the studio has the channel again. Cameras and microphones stay as they were set.
init: in_break, on_air c1, on_preview c2, framing c1 amy, framing c2 ben
goal: link_done ben
