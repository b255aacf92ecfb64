description: Files are edited on laptops and synchronised with a server.
predicates:
  local file laptop: the laptop has a copy of the file
  on-server file: the server has the file
  modified file laptop: the copy on the laptop has unsaved changes
  checked-out file laptop: the laptop has reserved the file for editing
  unreserved file: nobody has reserved the file
  connected laptop: the laptop is on the network
  updated file: the server has a new version of the file
actions:
  connect:
    - not connected l => connected l
    - Join the network.
    - An offline laptop goes online.
  download:
    - connected l, on-server f, not local f l => local f l
    - Fetch a file from the server.
    - A connected laptop gets a copy of a file that it lacks. The server keeps its own.
  reserve:
    - connected l, local f l, unreserved f => checked-out f l, not unreserved f
    - Reserve a file for editing.
    - An online laptop with a copy of a file that nobody has reserved claims it.
  edit:
    - local f l, checked-out f l => modified f l
    - Change a reserved file.
    - The user edits their local copy of a file that they have checked out.
  upload:
    - connected l, modified f l, checked-out f l => updated f, unreserved f, not modified f l, not checked-out f l
    - Send changes to the server.
    - The modified copy is sent over the network. The server's version is updated, the changes count as saved and the reservation is released.
  discard:
    - modified f l => not modified f l, not local f l
    - Throw away a changed copy.
    - The user deletes the local copy together with its unsaved changes.
init: on-server notes, unreserved notes
goal: updated notes
