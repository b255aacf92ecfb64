description: Cavers share cells between head torches and chargers.
predicates:
  fitted cell torch: the cell is in the torch
  hollow torch: the torch has no cell
  pocketed cell caver: the caver carries the cell loose
  wears caver torch: the caver wears the torch
  charge cell level: the cell's charge
  below level level: the first level is one less than the second
  shining torch: the torch is on
actions:
  fit:
    - wears p t, pocketed c p, hollow t => fitted c t, not pocketed c p, not hollow t
    - Put a cell in your torch.
    - A caver takes a cell from their own pocket and slots it in the torch they are wearing, which must have none. The cell is then in the torch and out of the pocket, and the torch is no longer empty.
  remove:
    - wears p t, fitted c t, not shining t => pocketed c p, hollow t, not fitted c t
    - Take the cell out.
    - Provided the torch a caver wears is switched off, they can take out its cell and pocket it. As a result the torch is empty and the caver carries the cell loose, with whatever charge it had.
  hot-swap:
    - wears p t, fitted o t, pocketed n p => fitted n t, pocketed o p, not fitted o t, not pocketed n p, not shining t
    - Change cells.
    - Caver ?p replaces cell ?o in the torch ?t they wear with cell ?n from their pocket. Cell ?o leaves the torch for the pocket, and ?n leaves the pocket for the torch. The torch goes out if it was on.
  light-up:
    - fitted c t, charge c h, below l h, not shining t => shining t, charge c l, not charge c h
    - Switch on.
    - A torch that is off and has a cell in it is switched on. This draws the cell down from its present charge to the level one less, so a cell with no lower level to go to cannot light it.
  wind-up:
    - pocketed c p, charge c l, below l h, wears p t, shining t => charge c h, not charge c l
    - Charge a spare cell by hand.
    - Imagine cranking a little dynamo in the dark. A caver needs the torch they wear to be on in order to do it. A cell in their pocket then goes from its present charge to the next higher, and stays pocketed.
  lend-cell:
    - pocketed c p, wears q t, hollow t, not = p q => fitted c t, not pocketed c p, not hollow t
    - Put your spare in a friend's torch.
    - One caver takes a loose cell from their pocket and fits it in the empty torch worn by a different caver. The lender no longer carries the cell, and the friend's torch contains it and is not empty.
init: wears al t1, hollow t1, pocketed c1 al, charge c1 l1, below l0 l1
goal: shining t1
