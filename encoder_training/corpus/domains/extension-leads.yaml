description: An office power supply is built from extension leads plugged in one another.
predicates:
  in-wall lead socket: the lead is plugged into the wall socket
  fed-by lead lead: the first lead is plugged into the second
  loose lead: the lead's plug is in nothing
  outlet-free lead: nothing is plugged into the lead
  wall-free socket: nothing is plugged into the wall socket
  live socket: the socket is switched on
  reaches lead socket: the lead is long enough for the socket
actions:
  plug-wall:
    - loose l, wall-free s, reaches l s, not live s => in-wall l s, not loose l, not wall-free s
    - Plug a lead into the wall.
    - Push the unattached plug of a lead into a vacant wall socket that it reaches. The socket must be switched off while you do so. The lead is then in that socket and no longer loose, and the socket is occupied.
  unplug-wall:
    - in-wall l s, not live s, outlet-free l => loose l, wall-free s, not in-wall l s
    - Pull a lead from the wall.
    - Pull a lead out of its wall socket, provided the socket is switched off and nothing is plugged into the lead itself. As a result the lead's plug lies loose, out of the wall, and the socket is vacant again.
  daisy-chain:
    - loose a, in-wall b s, outlet-free b, not live s => fed-by a b, not loose a, not outlet-free b
    - Plug one lead into another.
    - Loose lead ?a is plugged into lead ?b, which must have a vacant outlet and itself be in wall socket ?s, with ?s switched off. Afterwards ?a is fed by ?b and is not loose, and the outlet of ?b is in use.
  repatch:
    - fed-by a b, outlet-free c, not = a c => fed-by a c, outlet-free b, not fed-by a b, not outlet-free c
    - Move a plug to another lead.
    - Take a lead's plug out of the lead that feeds it and put it in the vacant outlet of another lead, never its own. The former feeder's outlet becomes vacant, and the new feeder's outlet is occupied by the moved plug.
  bypass:
    - fed-by a b, in-wall b s, reaches a s => in-wall a s, loose b, outlet-free b, not fed-by a b, not in-wall b s
    - Cut out the middle lead.
    - Imagine a lead fed by another that is in the wall. Provided the outer lead reaches that socket, it can be plugged straight in instead. The middle lead is out of the wall and feeds nothing, so its plug is loose and its outlet vacant.
  change-over:
    - live s, not live t, in-wall l t => live t, not live s
    - Switch power to another socket.
    - The circuit can bear little load, so a socket that is on is switched off as another, now off, is switched on. The socket being switched on must have a lead plugged into it. All the plugs stay where they are.
init: loose a1, loose a2, outlet-free a1, outlet-free a2, wall-free s1, reaches a1 s1
goal: fed-by a2 a1
