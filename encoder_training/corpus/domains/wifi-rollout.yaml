description: A network technician puts wireless access points into an office.
predicates:
  ap_boxed ap: the access point is not installed
  ap_in ap zone: the access point is on the ceiling of the zone
  patched ap port: the access point is cabled to the switch port
  port_used port: something is plugged into the port
  poe port: the port supplies power
  ap_on ap: the access point has power
  adopted ap: the controller manages the access point
  on_chan ap channel: the access point uses the channel
  congested channel: the channel is crowded
  covered zone: the zone has good signal
actions:
  mount:
    - ap_boxed a => ap_in a z, not ap_boxed a
    - Fix an access point to the ceiling.
    - Unit out of its carton - up the ladder - screw it to the ceiling in the chosen zone - no cable yet.
  patch_in:
    - ap_in a z, not port_used p => patched a p, port_used p
    - Cable it to the switch.
    - Unit's already mounted - find a spare switch port - run the lead - that port is now taken.
  power_by_poe:
    - patched a p, poe p => ap_on a
    - Power it over the network cable.
    - Cabled to a port that supplies power - enable it - unit lights up.
  power_by_injector:
    - patched a p, not poe p => ap_on a
    - Power it with an adapter.
    - Cabled to a plain data-only port - put an injector in the line - unit boots.
  adopt:
    - ap_on a, not adopted a => adopted a
    - Add it to the controller.
    - Unit is powered but unmanaged - shows as pending on the dashboard - click it - now it's under management.
  change_channel:
    - adopted a, on_chan a old, congested old, not congested new => on_chan a new, not on_chan a old
    - Move to a quieter channel.
    - Managed unit stuck on a crowded frequency - pick a quiet one - it drops the old and takes the new.
  broadcast:
    - ap_in a z, ap_on a, adopted a, on_chan a c, not congested c => covered z
    - Turn on the wifi.
    - Powered, managed, sitting on a clear channel - switch the network on - its zone gets good signal.
init: ap_boxed a1, poe p1, on_chan a1 ch6, congested ch6, on_chan a2 ch11
goal: covered lobby
