description: An administrator points domain names at new web hosts.
predicates:
  registered name: Name ownership
  resolves_to name host: Address record
  ttl_short name: Short cache lifetime
  host_up host: Host running
  has_site host name: Site copy on host
  stale_cache name: Old answers still cached
  xfer_lock name: Registrar lock
  verified name: Site checked from outside
actions:
  boot_host:
    - not host_up h => host_up h
    - Start the server.
    - Powers on ?h, which must currently be down. No records are altered and no content is copied.
  copy_site:
    - has_site a n, host_up a, host_up b => has_site b n
    - Duplicate the website onto another server.
    - Copies the site for ?n from ?a to ?b. Both machines have to be running, and ?a keeps its copy.
  lower_ttl:
    - registered n => ttl_short n
    - Make the record expire quickly.
    - Sets the cache lifetime of ?n, a name that we own, to five minutes.
  raise_ttl:
    - ttl_short n, verified n => not ttl_short n
    - Restore the long cache time.
    - Once ?n has been checked from outside, its shortened lifetime is put back to a full day.
  repoint:
    - resolves_to n a, has_site b n, ttl_short n, not = a b => resolves_to n b, stale_cache n, not resolves_to n a, not verified n
    - Switch the name to the new server.
    - Changes the record of ?n from ?a to a different host ?b that holds the site. Needs a short lifetime. Old answers linger in caches and any earlier check is void.
  wait_out_cache:
    - stale_cache n, ttl_short n => not stale_cache n
    - Wait for the change to spread.
    - With a short lifetime on ?n, the outdated answers drain from the resolvers within minutes.
  probe:
    - resolves_to n h, host_up h, not stale_cache n => verified n
    - Test that the site loads.
    - Fetches ?n from outside and marks it checked, if it points at a live ?h and no old answers remain.
init: registered shop, resolves_to shop old, host_up old, has_site old shop
goal: resolves_to shop new, verified shop
