description: A municipal utility office manages household water accounts.
predicates:
  account-holder resident address: Indicates that the resident is responsible for the address
  unregistered address: Indicates that nobody is responsible for the address
  reading-taken address: Indicates that a fresh meter reading is on file
  smart-meter address: Indicates that the meter reports by radio
  bill-due address: Indicates that a bill is unpaid
  warned address: Indicates that a final notice was sent
  supplied address: Indicates that the water is on
  vulnerable resident: Indicates that the resident is on the protected list
actions:
  open-account:
    - unregistered a => account-holder r a, supplied a, not unregistered a
    - Sign up for water.
    - A resident assumes responsibility for premises that have no account, and the supply is turned on.
  read-remotely:
    - smart-meter a => reading-taken a
    - Get a reading by radio.
    - Premises fitted with a transmitting meter are polled from the office, and the figure is filed.
  issue-bill:
    - account-holder r a, reading-taken a => bill-due a, not reading-taken a
    - Send a bill.
    - A fresh meter figure is used up in calculating a charge, which becomes payable by the person responsible for the premises.
  final-notice:
    - bill-due a, not warned a => warned a
    - Send a red letter.
    - Where a charge is unpaid and no warning has yet been given, one is served. The supply continues.
  cut-off:
    - account-holder r a, warned a, supplied a, not vulnerable r => not supplied a
    - Shut off the water.
    - Following a final notice, the running supply is stopped at the street valve. Account holders on the protected list are exempt.
  pay-bill:
    - account-holder r a, bill-due a => supplied a, not bill-due a, not warned a
    - Pay what you owe.
    - The account holder clears the arrears. Any notice is withdrawn, and the water is restored if it had been stopped.
  transfer-account:
    - account-holder old a, not bill-due a, not = old new => account-holder new a, not account-holder old a
    - Put the account in a new name.
    - Responsibility for the premises passes from the outgoing resident to the incoming one, on condition that nothing is owing.
init: account-holder ed elm4, bill-due elm4, warned elm4, smart-meter elm4
goal: account-holder flo elm4, supplied elm4
