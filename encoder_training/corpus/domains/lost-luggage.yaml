description: A tracing agent reunites air travellers with bags that went astray.
predicates:
  belongs bag traveller: the bag is the traveller's
  reported bag: a missing-bag file is open
  has-tag bag: the bag's label is legible
  searched bag: the contents have been listed
  identified bag: the agent knows whose bag it is
  address-known traveller: the agent knows where the traveller is staying
  has-kit traveller: the traveller has been given overnight things
  reunited bag: the bag is back with its owner
  in-store bag: the bag is in the unclaimed store
actions:
  report:
    - belongs b t, not reported b, not reunited b => reported b, address-known t
    - Say that your bag is missing.
    - Picture an empty carousel going round. This action lets you open a file on your absent bag, if there isn't one, and leave your hotel's address.
  give-kit:
    - belongs b t, reported b, not has-kit t => has-kit t
    - Hand out a toothbrush pack.
    - Anyone whose bag is on file as missing gets a little pouch of toiletries, though only one each.
  scan-tag:
    - in-store b, has-tag b => identified b
    - Read the bag's label.
    - Down in the unclaimed store, a bag with a legible label takes just one beep, and you know whose it is.
  open-bag:
    - in-store b, not has-tag b => searched b
    - Look inside an unlabelled bag.
    - When a stored bag has lost its label, you unzip it and write down everything in there, socks and all.
  match-contents:
    - searched b, reported b => identified b
    - Work out the owner from what's inside.
    - You compare the list of contents with the open missing-bag file, and there's your owner.
  courier:
    - in-store b, identified b, belongs b t, address-known t => reunited b, not in-store b, not reported b
    - Send the bag to its owner.
    - Provided you know whose it is and where they're staying, the bag leaves the store by taxi. Afterwards they have it back and the file is shut.
init: belongs case1 li, in-store case1
goal: reunited case1
