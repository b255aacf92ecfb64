description: A toy calculator moves values between registers and a column of cells.
predicates:
  reg-val register value: the register contains the value
  cell-val cell value: the cell contains the value
  pointer cell: the stack pointer is at the cell
  deeper cell cell: the first cell is just under the second
  succ value value: the second value is the first plus one
  void register: the register contains nothing
  locked register: the register is write-protected
actions:
  push:
    - reg-val r v, pointer a, deeper a b => cell-val b v, pointer b, void r, not pointer a, not reg-val r v
    - Push a register.
    - The value ?v in register ?r is moved to cell ?b, the one just over the cell ?a at the pointer. The pointer advances from ?a to ?b. The register no longer contains ?v and is left void.
  pop:
    - void r, pointer b, cell-val b v, deeper a b => reg-val r v, pointer a, not void r, not pointer b, not cell-val b v
    - Pop into a register.
    - The value in the cell at the pointer is removed and placed in a register that contains nothing. The register is void no more, and the pointer retreats from that cell to the one just under it.
  peek:
    - void r, pointer b, cell-val b v, not locked r => reg-val r v, not void r
    - Copy the top value.
    - Imagine looking at the top of the stack without disturbing it. The value in the cell at the pointer is copied to a void register, provided it is not write-protected. The register then contains it, and cell and pointer are unchanged.
  swap-top:
    - pointer b, deeper a b, cell-val a u, cell-val b v => cell-val a v, cell-val b u, not cell-val a u, not cell-val b v
    - Swap the top two values.
    - The cell at the pointer and the cell just under it exchange contents. Each loses the value it contained and receives the other's. The pointer does not move, and no register is read or written.
  increment:
    - reg-val r u, succ u v, not locked r => reg-val r v, not reg-val r u
    - Add one to a register.
    - A register that is not write-protected has its value replaced by that value plus one. The old value is gone from it. The instruction fails if there is no successor, and it never touches the stack.
  exchange-top:
    - reg-val r u, pointer b, cell-val b v, not locked r => reg-val r v, cell-val b u, not reg-val r u, not cell-val b v
    - Swap a register with the top.
    - Register ?r, which must be writable, trades its value ?u for the value ?v in the cell ?b at the pointer. Afterwards ?r contains ?v rather than ?u, and ?b contains ?u rather than ?v.
init: reg-val ra v0, succ v0 v1, pointer c0, deeper c0 c1
goal: cell-val c1 v1
