description: A band of ringers prepares the tower bells and tolls for a memorial service.
predicates:
  assigned ringer bell: the ringer has charge of the bell's rope
  idle ringer: the ringer has no rope yet
  unmanned bell: nobody has charge of the bell
  frayed bell: the bell's rope is frayed
  raised bell: the bell rests mouth upwards
  muffled bell: a leather muffle covers the clapper
  tolled bell service: the bell has sounded for the service
  announced service: the service has been announced
actions:
  splice-rope:
    - idle r, frayed b, not raised b => not frayed b
    - Splice a frayed rope.
    - A ringer with no rope of their own splices the frayed one. This is safe only while its bell is not raised.
  tie-muffle:
    - not raised b, not muffled b => muffled b
    - Muffle a hanging bell.
    - Leather is strapped round a bare clapper. Nobody may reach under a raised bell to do it.
  catch-hold:
    - idle r, unmanned b, not frayed b => assigned r b, not idle r, not unmanned b
    - Take charge of a sound rope.
    - An idle ringer catches hold of an unmanned bell whose rope is not frayed. From then on the two belong together.
  ring-up:
    - assigned r b, not raised b => raised b
    - Swing a bell until it stands.
    - Its ringer swings the hanging bell higher and higher, until it rests mouth upwards.
  toll:
    - assigned r b, raised b, muffled b, announced s => tolled b s
    - Toll a muffled bell for a service.
    - Once a service has been announced, the ringer sounds their own bell for it, raised and muffled.
  ring-down:
    - assigned r b, raised b => idle r, unmanned b, not raised b, not assigned r b
    - Lower the bell and let go.
    - The ringer lets their raised bell swing to a stop and ties up its rope. Ringer and bell are both available again.
init: idle edith, unmanned tenor, frayed tenor, announced memorial
goal: tolled tenor memorial, unmanned tenor
