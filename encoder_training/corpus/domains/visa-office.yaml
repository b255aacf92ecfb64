description: An applicant gathers documents for a visa.
types: {document: passport photo form receipt visa}
predicates:
  holds applicant document: the applicant has the document
  expired passport: the passport is out of date
  signed form: the form is filled in and signed
  has_money applicant: the applicant can pay
  has_appointment applicant: an interview is booked
  lodged applicant: the application is with the consulate
  vetted applicant: the applicant has passed the interview
actions:
  take_photo:
    - not holds a photo => holds a photo
    - get a passport photo taken
    - An applicant who has no photo gets one from a booth.
  renew_passport:
    - holds a passport, expired passport, holds a photo => not expired passport, not holds a photo
    - renew an expired passport
    - The applicant sends in a photo, and their passport stops being out of date.
  fill_in_form:
    - holds a form, not signed form => signed form
    - complete the application form
    - The blank form that the applicant holds is filled in and signed.
  pay_fee:
    - has_money a => holds a receipt, not has_money a
    - pay the visa fee
    - The applicant spends their money and is given a receipt.
  lodge:
    - holds a form, signed form, holds a receipt, holds a passport, not expired passport => lodged a, has_appointment a, not holds a form, not holds a receipt
    - hand in the application
    - Showing a valid passport, the applicant hands over the signed form and the receipt. The application is lodged and an interview is booked.
  attend_interview:
    - has_appointment a => vetted a, not has_appointment a
    - go to the interview
    - The applicant keeps the appointment and passes.
  collect_visa:
    - lodged a, vetted a => holds a visa, not lodged a
    - pick up the visa
    - A vetted applicant receives the visa, which closes the application.
init: holds ali passport1, expired passport1, holds ali form1, has_money ali
goal: holds ali visa1
