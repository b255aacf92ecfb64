description: A picture editor clears and places photographs for a glossy magazine.
predicates:
  shortlisted photo: Photo under consideration
  by_staff photo: Taken in house
  cleared photo: Right to print
  hi_res photo: Full-size file obtained
  placed photo page: Photo position
  gap page: Empty picture box
  credited page: Photographer named on page
  locked page: Page sent to press
actions:
  shortlist:
    - not shortlisted p => shortlisted p
    - Pick out a candidate picture.
    - Adds a photograph to the selection folder, provided it is not there already. Confers no right of use.
  license_agency:
    - shortlisted p, not by_staff p => cleared p
    - Buy the right to use a picture.
    - A fee is paid for a selected photograph by an outside photographer, after which it may be printed. The full-size file is not included.
  clear_staff:
    - shortlisted p, by_staff p => cleared p, hi_res p
    - Use one of our own shots.
    - A selected in-house photograph is authorised at no cost and its original is pulled from the archive.
  download:
    - cleared p, not hi_res p => hi_res p
    - Get the big file.
    - Fetches the print-quality version of a photograph for which rights are held but only a preview is on hand.
  place:
    - hi_res p, gap g => placed p g, not gap g
    - Put the picture on a page.
    - Fills the empty box on a page with a photograph available at full size.
  replace:
    - placed old g, hi_res new, not locked g, not = old new => placed new g, not placed old g, not credited g
    - Use a different picture.
    - Substitutes a full-size photograph for the one on a page that is still editable. The existing byline is deleted.
  add_credit:
    - placed p g, not locked g => credited g
    - Name the photographer.
    - Sets a byline beside the photograph on a page that has not gone to press.
  pass_page:
    - placed p g, cleared p, credited g => locked g
    - Send the page to print.
    - Freezes a page whose photograph is both authorised and attributed.
init: gap cover
goal: locked cover
