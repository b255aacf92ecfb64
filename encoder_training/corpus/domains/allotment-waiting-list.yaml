description: A council lets garden plots to people on a waiting list.
predicates:
  tenant person plot: the person rents the plot
  unlet plot: the plot has no tenant
  first person: the person heads the list
  final person: the person is at the end of the list
  after person person: the first person is listed directly after the second
  outsider person: the person is neither listed nor a tenant
  borders plot plot: the first plot adjoins the second
actions:
  enlist:
    - outsider n, final t, tenant s p => after n t, final n, not final t, not outsider n
    - Join the waiting list.
    - An outsider is added to the list, provided some current tenant of a plot acts as sponsor. The applicant is entered directly after the person who was at the end, and replaces them as the end of the list. The applicant is an outsider no longer.
  allot:
    - first a, after b a, unlet p => tenant a p, first b, not first a, not after b a, not unlet p
    - Give a plot to the next in line.
    - Vacant plot ?p goes to ?a, the head of the list, when ?b is listed directly after ?a. Then ?a rents ?p, which is not vacant, and ?b heads the list in place of ?a and is no longer listed after them.
  allot-only:
    - first a, final a, unlet p, borders p q => tenant a p, not first a, not final a, not unlet p
    - Give a plot to the sole applicant.
    - When one person is both the head and the end of the list, they are given a vacant plot that adjoins some other plot. They become its tenant, it stops being vacant, and they are neither head nor end, since the list is now empty.
  withdraw:
    - after m a, after b m => after b a, outsider m, not after m a, not after b m
    - Leave the middle of the list.
    - Imagine an applicant who has someone before and someone after them losing patience. The action strikes their name out and makes them an outsider. Their links to both neighbours vanish, and the person who followed them now comes directly after the person who preceded them.
  move-next-door:
    - tenant a p, borders p q, unlet q => tenant a q, unlet p, not tenant a p, not unlet q
    - Take the neighbouring plot instead.
    - A tenant may bypass the list to move to a vacant plot that their own plot adjoins. They give up the old plot, which falls vacant, and become the tenant of the adjoining one, which is thereby taken.
  mutual-swap:
    - tenant a p, tenant b q, not = a b => tenant a q, tenant b p, not tenant a p, not tenant b q
    - Two tenants exchange plots.
    - Two different tenants agree to exchange their plots, which need not adjoin. Each stops renting the plot they had and rents the other one. No plot falls vacant at any time, so the waiting list is not affected.
init: first ann, after bob ann, final bob, unlet p1, unlet p2, borders p2 p1
goal: tenant bob p2
