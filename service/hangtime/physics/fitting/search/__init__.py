"""The search for the simplest guess that explains a dataset.
`selection` picks its terms, and `least_squares` fits their values.
"""
