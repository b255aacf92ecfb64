description: A purchasing office orders supplies and pays the bills for them.
predicates:
  req_raised purchase: Requisition exists
  po_sent purchase vendor: Order placed with vendor
  vendor_ok vendor: Approved supplier
  grn purchase: Goods received note
  inv_in purchase: Invoice on hand
  overbilled purchase: Price discrepancy
  matched purchase: Three-way match done
  paid purchase: Payment made
  vendor_overseas vendor: Foreign supplier
actions:
  vet_vendor:
    - not vendor_ok v => vendor_ok v
    - Approve a new supplier.
    - Performs credit and reference checks on a supplier absent from the approved list, and adds it to that list.
  place_order:
    - req_raised p, vendor_ok v => po_sent p v, not req_raised p
    - Order the goods.
    - Converts an open requisition into a purchase order addressed to an approved supplier, domestic or foreign. The requisition is consumed.
  book_in:
    - po_sent p v => grn p
    - Record the delivery.
    - Registers the arrival of goods against an order that was placed. Independent of whether a bill has come.
  enter_invoice:
    - po_sent p v, not inv_in p, not paid p => inv_in p
    - Key in the bill.
    - Records the supplier's bill for an order. Rejected if one is already held or the purchase has been settled.
  get_credit_note:
    - inv_in p, overbilled p => not overbilled p
    - Have an overcharge corrected.
    - Where the bill on hand exceeds the agreed price, obtains a credit that removes the difference.
  match:
    - grn p, inv_in p, not overbilled p => matched p
    - Check that bill and delivery agree.
    - Requires proof of receipt, a bill, and correct pricing. Marks the purchase as reconciled.
  pay:
    - matched p, po_sent p v, vendor_ok v => paid p, not inv_in p, not po_sent p v
    - Pay the supplier.
    - Remits the sum for a reconciled purchase to its supplier, who must still be approved. The bill is archived and the order closed.
init: req_raised toner, overbilled toner
goal: paid toner
