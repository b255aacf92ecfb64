description: A bank processes applications for loans.
predicates:
  applied client loan: the client has applied for the loan
  identified client: the identity of the client has been verified
  good_credit client: the client has a good credit record
  owns client asset: the client owns the asset
  pledged asset: the asset is pledged as collateral
  granted loan: the loan was granted
  refused loan: the loan was refused
  owes client loan: the client must repay the loan
  has_funds client: the client has money
actions:
  verify_identity:
    - applied c l, not identified c => identified c
    - Check who the applicant is.
    - The clerk inspects the passport of a client who has applied for a loan and whose identity is still unverified.
  grant_unsecured:
    - applied c l, identified c, good_credit c, not refused l => granted l
    - Approve the loan of a client with good credit.
    - An application that has not been refused is granted outright when the applicant is identified and has a good credit record.
  grant_secured:
    - applied c l, identified c, owns c a, not pledged a => granted l, pledged a
    - Approve a loan against collateral.
    - An identified applicant offers an asset of their own that is not pledged elsewhere. The asset becomes pledged and the loan is granted.
  refuse:
    - applied c l, not good_credit c, not granted l => refused l, not applied c l
    - Turn down a client with poor credit.
    - If the applicant's credit is bad and the loan has not been granted, the bank refuses it and closes the application.
  pay_out:
    - applied c l, granted l => has_funds c, owes c l, not applied c l
    - Transfer the money of a granted loan.
    - The application for a granted loan is closed by paying the client, who now has money and a debt.
  repay:
    - owes c l, has_funds c => good_credit c, not owes c l, not has_funds c
    - Pay the loan back.
    - A debtor with money hands it over. The debt is cleared and the client earns a good credit record.
init: applied sam l1, owns sam house
goal: good_credit sam
