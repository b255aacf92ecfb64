description: The engineer of the watch manages a ship's diesel generators. The switchboard must never be left without a generator.
predicates:
  spinning genset: the generator is running
  on-board genset: the generator supplies the switchboard
  standby genset: the generator is not connected to the switchboard
  primed genset: oil has been pumped round the bearings
  air-up: the starting air bottle is charged
  filter-clogged genset: the oil filter is choked
  synced genset: the generator is in phase with the switchboard
  log-written: the engine room log is up to date
actions:
  charge-air:
    - not air-up => air-up
    - Pump up the starting air.
    - Bottle is low, so compressor run until is thirty bar again.
  prelube:
    - not spinning g, not filter-clogged g => primed g
    - Pump oil round before starting.
    - On stopped engine we push oil to the bearings by hand pump. With blocked filter the oil can not pass.
  start:
    - primed g, air-up => spinning g, not primed g, not air-up
    - Start a generator.
    - Pre-oiled engine is kicked by compresed air and it runs. Bottle is then empty, and next start will want new oiling.
  synchronise:
    - spinning g, standby g => synced g
    - Match it to the ship's supply.
    - For a running but not connected set, engineer adjust the speed until needle stay at twelve o'clock.
  hand-over:
    - synced n, standby n, on-board o => on-board n, standby o, not standby n, not on-board o, not synced o
    - Switch the load to the other generator.
    - Incoming set, which is in phase and waiting, take all the load. Outgoing set is disconected and drift out of phase, but it still turns.
  stop:
    - spinning g, standby g => not spinning g, not synced g
    - Stop a generator.
    - Engine what is running without load is shutted down by the fuel lever.
  renew-filter:
    - filter-clogged g, not spinning g => not filter-clogged g
    - Change the oil filter.
    - Dirty cartrige is changed for clean. Never do it when engine turns, hot oil will spray you.
init: spinning g1, on-board g1, filter-clogged g1, standby g2
goal: not filter-clogged g1
