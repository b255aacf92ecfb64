description: Garments pass through a dry cleaner's shop.
predicates:
  with-owner garment: Garment at home
  in-shop garment: Garment on the premises
  stained garment: Visible stain
  delicate garment: Fragile fabric
  cleaned garment: Cleaning done
  creased garment: Wrinkles
  hung garment hook: Garment location on the conveyor
  hook-free hook: Empty hook
  paid garment: Bill settled
actions:
  drop-off:
    - with-owner g => in-shop g, not with-owner g
    - Leave it at the cleaner's.
    - Customer brings the cloth from home and leave it on our counter. Paying can be later.
  spot:
    - in-shop g, stained g => not stained g
    - Treat the stain.
    - We are rubbing special liquid on the mark of a garment in shop untill it dissapears.
  machine-clean:
    - in-shop g, not stained g, not delicate g => cleaned g, creased g
    - Run it through the machine.
    - Only for strong fabric and no marks on it, because heat will fix them. It come out clean but with many wrinkle.
  hand-clean:
    - in-shop g, delicate g => cleaned g, not stained g
    - Clean a fragile piece by hand.
    - Silk and other fragile things left with us are sponged gently. They gets clean and also any mark is gone.
  press:
    - in-shop g, creased g => not creased g
    - Iron it.
    - The wrinkled garment goes under our steam press and become totaly smooth.
  hang-up:
    - in-shop g, cleaned g, not creased g, hook-free h => hung g h, not hook-free h
    - Put it on the rail.
    - When piece is clean and smooth we put on a empty hook of conveyor, so this hook is occupyed.
  pay:
    - in-shop g, not paid g => paid g
    - Settle the bill.
    - Owner give the money for a garment which is by us and is still unpayed.
  hand-back:
    - hung g h, paid g => with-owner g, hook-free h, not hung g h, not in-shop g
    - Return it to the customer.
    - If bill is settled we take the garment down from hook and owner carry it home.
init: with-owner suit, stained suit, hook-free h1
goal: cleaned suit, with-owner suit
