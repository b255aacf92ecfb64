description: An executor winds up the affairs of someone who has died.
predicates:
  death-registered: the death has been officially recorded
  will-found: the will has been located
  named-executor person: the will appoints the person
  has-grant person: the court has authorised the person to act
  in-estate asset: the asset belongs to the estate
  bequeathed asset person: the will leaves the asset to the person
  has-funds: the estate has cash
  debts-due: creditors remain unpaid
  inherited person asset: the person now owns the asset
actions:
  register-death:
    - not death-registered => death-registered
    - Report the death.
    - Within five days, and long before anyone thinks about wills or debts, a relative has the as yet unrecorded death entered at the town hall.
  find-will:
    - not will-found => will-found
    - Look for the will.
    - Families search desks and attics, turning up old bills and bank books, until the missing will comes to light behind the clock.
  obtain-grant:
    - death-registered, will-found, named-executor p => has-grant p
    - Get the court's authority.
    - The court, which cares nothing at this stage for creditors, empowers the person appointed in the will, on seeing that document and the record of death.
  renounce:
    - named-executor a, not has-grant a, not = a b => named-executor b, not named-executor a
    - Hand the job to someone else.
    - The work is heavy and unpaid. An appointed executor whom the court has not yet authorised may step aside, and another takes the role.
  sell-asset:
    - has-grant p, in-estate a => has-funds, not in-estate a
    - Sell something off.
    - However fond the heirs may be of it, an authorised executor can auction a possession of the estate to raise cash.
  pay-creditors:
    - has-grant p, has-funds, debts-due => not debts-due, not has-funds
    - Clear the debts.
    - The undertaker and the gas company have been patient. Acting under the grant, the executor spends all the estate's cash on what is owed.
  distribute:
    - has-grant e, in-estate a, bequeathed a h, not debts-due => inherited h a, not in-estate a
    - Give an heir their inheritance.
    - Only when every creditor is satisfied may the authorised executor pass a possession out of the estate to the one it was left to.
init: named-executor meg, in-estate boat, in-estate piano, bequeathed piano tom, debts-due
goal: inherited tom piano
