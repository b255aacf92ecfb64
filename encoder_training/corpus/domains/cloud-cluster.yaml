description: An operator moves services between hosts and patches the hosts.
predicates:
  hosted service host: the service runs on the host
  stopped service: the service is not running anywhere
  spare host: the host runs no service
  online host: the host is up
  patched host: the host has the latest updates
  stateful service: the service keeps data on disk
  backed-up service: a snapshot of the service exists
actions:
  start-service:
    - stopped s, online h, spare h => hosted s h, not stopped s, not spare h
    - Launch a service on a free host.
    - A stopped service is started on a host that is up and runs nothing else.
  stop-service:
    - hosted s h => stopped s, spare h, not hosted s h
    - Shut a service down.
    - The service is halted, and the host that ran it becomes spare.
  migrate-stateless:
    - hosted s a, not stateful s, online b, spare b => hosted s b, spare a, not hosted s a, not spare b
    - Move a service that keeps no data to another host.
    - A stateless service hops from its host to a spare one that is online. The old host becomes spare and the new one is taken.
  migrate-stateful:
    - hosted s a, stateful s, backed-up s, online b, spare b => hosted s b, spare a, not hosted s a, not spare b, not backed-up s
    - Move a service with data, using its snapshot.
    - A stateful service can change to a spare, online host only if it has been backed up. The move consumes the snapshot and frees the former host.
  snapshot:
    - hosted s h, stateful s => backed-up s
    - Back up a running service.
    - The disk of a stateful service that is running is copied to a snapshot.
  patch:
    - online h, spare h, not patched h => patched h, not online h
    - Update an unused host, which takes it down.
    - Updates are installed on an unpatched host that is up but runs no service. It powers off at the end.
  boot:
    - not online h => online h
    - Power a host on.
    - A host that is down is started and comes online.
init: hosted db h1, stateful db, online h1, spare h2
goal: patched h1, hosted db h2
