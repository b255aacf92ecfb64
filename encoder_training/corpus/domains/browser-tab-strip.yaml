description: A user rearranges tabs in browser windows.
predicates:
  in-window tab window: the tab belongs to the window
  left-of tab tab: the first tab is directly left of the second
  active tab: the tab is being viewed
  pinned tab: the tab is pinned
  closed tab: the tab has been closed
  shows tab page: the tab displays the page
  linked page page: the first page links to the second
actions:
  next-tab:
    - active a, left-of a b, in-window a w, in-window b w => active b, not active a
    - Go to the tab on the right.
    - The view moves from the active tab to the tab directly on its right, provided both belong to the same window. As a result the right-hand tab is active and the earlier one is not. Their order is unchanged.
  previous-tab:
    - active a, left-of b a, in-window a w, in-window b w => active b, not active a
    - Go to the tab on the left.
    - With tab ?a being viewed in window ?w, the user switches to tab ?b, which is also in ?w and lies directly left of ?a. Tab ?b becomes the one being viewed and ?a goes into the background.
  close-middle:
    - active m, left-of a m, left-of m b, not pinned m => closed m, left-of a b, active b, not active m, not left-of a m, not left-of m b
    - Close the current tab.
    - The active tab, which must not be pinned, is closed from between two others. It is no longer active or next to either. Its left neighbour is now directly left of its right neighbour, and the right neighbour becomes active.
  reopen-between:
    - closed m, left-of a b, active a => left-of a m, left-of m b, not closed m, not left-of a b
    - Bring back a closed tab.
    - Imagine closing a tab by mistake. The action restores a closed tab between the active tab and the one on its right. Those two stop being neighbours, and the restored tab, open again, sits right of the first and left of the second. The view does not change.
  follow-link:
    - active t, not pinned t, shows t p, linked p q => shows t q, not shows t p
    - Click a link.
    - In the tab being viewed, the user clicks a link from the displayed page to another page. The tab must not be pinned. It then displays the linked page and no longer the page that it showed before.
  link-from-pinned:
    - active t, pinned t, shows t p, linked p q, closed n => shows n q, active n, not closed n, not active t
    - Click a link in a pinned tab.
    - When the tab being viewed is pinned, a link on its page opens elsewhere. A closed tab is reopened to display the linked page, and becomes active in place of the pinned tab, which keeps its own page.
init: active t1, left-of t1 t2, in-window t1 w1, in-window t2 w1, shows t2 home, linked home news
goal: shows t2 news
