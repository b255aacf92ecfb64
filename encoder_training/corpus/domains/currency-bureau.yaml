description: A kiosk changes travellers' money. Notes can go into or out of the till only while it is unlocked.
predicates:
  holds customer currency: the customer has notes of the currency
  till_has currency: the till has a stock of the currency
  vault_has currency: the vault has a reserve of the currency
  rate_posted currency currency: a rate from the first currency to the second is on the board
  quoted customer currency currency: the customer has agreed to change the first currency into the second
  till_locked: the till is locked
  notes_checked customer: the customer's notes were found genuine
  has_slip customer: the customer has a receipt
actions:
  unlock_till:
    - till_locked => not till_locked
    - Open the till.
    - First job of the shift. Key in, turn, and the locked drawer is open for business.
  lock_till:
    - not till_locked => till_locked
    - Secure the till.
    - Stepping away? Turn the key on the open drawer. Whatever's inside stays inside.
  top_up:
    - vault_has c, not till_locked => till_has c, not vault_has c
    - Restock from the vault.
    - Bring the whole reserve of a currency up from the vault and file it in the drawer.
  post_rate:
    - till_has b, not = a b => rate_posted a b
    - Put a rate on the board.
    - Show the price for changing one currency into another. Only advertise it if the one you'd pay out is in the drawer.
  quote:
    - holds c a, rate_posted a b => quoted c a b
    - Agree a deal.
    - Customer shows what they've got, you read the matching rate off the board, they nod. No money moves yet.
  check_notes:
    - holds c a => notes_checked c
    - Test for forgeries.
    - Pass the customer's notes under the purple lamp to make sure they're real, and give them back.
  exchange:
    - quoted c a b, holds c a, till_has b, notes_checked c, not till_locked => holds c b, till_has a, has_slip c, not holds c a, not quoted c a b
    - Change the money.
    - Complete the agreed deal. Their verified notes go in the drawer; count out the other currency from stock, with a receipt. There's plenty, so you won't run dry.
init: till_locked, vault_has yen, holds sam euro
goal: holds sam yen, till_locked
