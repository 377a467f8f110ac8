"""What is read and written: proteins, labelled sites, models, public data sets and results."""
