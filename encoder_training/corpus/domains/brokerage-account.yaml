description: A private investor trades shares through a broker.
predicates:
  funded account: True if the account has spendable cash
  holds account stock: True if the account owns the stock
  buy_order account stock: True if a purchase is waiting to execute
  market_open: True if the exchange is trading
  halted stock: True if dealing in the stock is suspended
  unsettled account: True if sale proceeds are on their way
  frozen account: True if compliance has blocked the account
  pays_dividend stock: True if the stock yields income
actions:
  deposit:
    - not frozen a => funded a
    - Add money.
    - Cash is wired from the client's bank to an account that compliance has not blocked, and can be spent at once.
  ring_bell:
    - not market_open => market_open
    - Start the trading day.
    - At half past nine the closed exchange begins dealing. Suspended stocks stay suspended, and waiting orders are not filled by this alone.
  place_buy:
    - funded a, not frozen a => buy_order a s, not funded a
    - Ask to buy shares.
    - The cash in an unblocked account is tied up in an order for a stock. This can be done whether or not the exchange is open.
  cancel_buy:
    - buy_order a s => funded a, not buy_order a s
    - Withdraw your order.
    - A purchase that has yet to execute is called off and its money is available again.
  fill_buy:
    - buy_order a s, market_open, not halted s => holds a s, not buy_order a s
    - The purchase goes through.
    - During trading hours the waiting order turns into shares in the account, as long as the stock is not suspended.
  sell:
    - holds a s, market_open, not halted s => unsettled a, not holds a s
    - Sell shares.
    - The account disposes of a freely trading stock on the open market. The proceeds are in transit and cannot be spent yet.
  settle:
    - unsettled a => funded a, not unsettled a
    - Sale money arrives.
    - Two days on, the pending proceeds clear and become ordinary cash in the account.
  gift_shares:
    - holds a s, not frozen a, not = a b => holds b s, not holds a s
    - Move shares to someone else's account.
    - A holding is signed over from one account to another. The giving account must not be blocked; no cash changes hands.
init: holds mine acme
goal: holds mine zenith
