description: Operators keep a replicated database available.
predicates:
  is-primary node: the node accepts writes
  follows node node: the first node replicates from the second
  is-up node: the node is running
  in-sync node: the node has all the latest data
  is-patched node: the node runs the new version
  app-uses app node: the application connects to the node
  is-paused app: the application is holding its writes
  has-ssd node: the node has fast disks
actions:
  stop-node:
    - is-up n, not is-primary n => not is-up n, not in-sync n
    - Shut down a replica.
    - Halts a running node, which then falls behind on data. Refused for the node that takes writes.
  start-node:
    - not is-up n => is-up n
    - Bring a node back.
    - Launches the database process on a stopped node. It does not by itself fetch missed data.
  patch:
    - not is-up n, not is-patched n => is-patched n
    - Install the update.
    - Replaces the old binaries with the new version. The node has to be offline and remains so.
  catch-up:
    - follows r p, is-up r, is-up p => in-sync r
    - Let the replica get up to date.
    - A replica replays the log of its upstream node until it lacks nothing. Both must be online.
  pause-writes:
    - not is-paused a => is-paused a
    - Hold the app's traffic.
    - Tells an active application to buffer its writes. Its connection setting is left alone.
  switch-over:
    - is-primary old, follows new old, in-sync new, app-uses a old, is-paused a => is-primary new, follows old new, not is-primary old, not follows new old
    - Make the replica the leader.
    - With the leader's application on hold, a fully current replica takes over writes. The former leader is demoted and the direction of replication is reversed.
  reconnect:
    - app-uses a old, is-primary new, not is-primary old => app-uses a new, not app-uses a old, not is-paused a
    - Point the app at the new leader.
    - Moves an application off a node that no longer takes writes onto the one that does, and lets its traffic flow again.
init: is-primary n1, is-up n1, is-up n2, follows n2 n1, app-uses web n1
goal: is-patched n1, app-uses web n2
