name: tape-rotation
description: Backups are written to tape cartridges, and the cartridges are sent to an outside vault.
  Each action below lists everything that it needs and changes.
types:
  cartridge: object
  drive: object
  volume: object
predicates:
  (racked ?t - cartridge): ?t is in the rack on site
  (threaded ?t - cartridge ?d - drive): ?t is in ?d
  (drive-free ?d - drive): ?d has no cartridge in it
  (heads-clean ?d - drive): the heads of ?d are clean
  (scratch ?t - cartridge): ?t is blank
  (expired ?t - cartridge): the data on ?t need no longer be kept
  (written ?v - volume ?t - cartridge): ?t holds a backup of ?v
  (read-back ?t - cartridge): the backup on ?t has been checked
  (vaulted ?t - cartridge): ?t is in the outside vault
  (protected ?v - volume): a backup of ?v has been sent to the vault
actions:
  recall: An expired cartridge leaves the vault and goes into the rack.
  thread: A cartridge leaves the rack and goes into a free drive, which is then not free.
  eject: A cartridge leaves its drive and goes into the rack. The drive is free again.
  clean-heads: Cleans the heads of a free drive.
  relabel: An expired cartridge that is in a drive becomes scratch, and is no longer expired.
  write-backup: Writes a volume to a scratch cartridge that is in a drive with clean heads. Afterwards
    the cartridge is not scratch and the heads are not clean.
  check-backup: A cartridge on which some volume is written is read back. It must be in a drive with clean
    heads, and they stay clean.
  send-off: A cartridge that has been read back leaves the rack for the vault. The volume written on it
    is then protected.
problems:
- friday.pddl
- out-of-blanks.pddl
- quarter-end.pddl
