"""Level editors' files. A reader turns one into drawings, whose things have names but no meaning yet.
`roles` says what each thing is, by the names that the user lists, and `building` then makes levels of them.
"""
