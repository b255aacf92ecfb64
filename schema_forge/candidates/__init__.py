"""From replies to candidate schemas: `extraction` finds each action's sections in the text, `schema` parses
them, `repair` mends the result, and `building` merges equal ones. `reading` runs the first three on a reply.
"""
