name: cert-renewal
description: tls renewals, by hand until someone automates it. one cert per site, shared by all its frontends.
  a site must never go dark
types:
  site: object
  host: object
predicates:
  (serves ?h - host ?s - site): ''
  (has-key ?s - site): fresh private key
  (csr ?s - site): ''
  (challenge-up ?s - site): TXT record is in DNS
  (issued ?s - site): ''
  (copied ?h - host): new cert on disk
  (live ?h - host): presenting the new cert
  (in-pool ?h - host): ''
  (old-revoked ?s - site): ''
  (dns-unlocked ?s - site): ''
actions:
  keygen: ''
  make-csr: openssl req
  unlock-dns: zones are locked against any edit by default
  lock-dns: ''
  publish-challenge: the CA gives you the token once it has the request
  issue: CA checks and signs
  remove-challenge: tidy up
  copy-cert: scp
  drain: take it out of the LB. the restart drops connections otherwise
  restart: picks up what's on disk
  undrain: ''
  revoke-old: once nothing uses it
problems:
- from-scratch.pddl
- half-done.pddl
- two-sites.pddl
