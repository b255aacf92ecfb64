"""`report.html`: a result for a person to read, in one offline file."""
