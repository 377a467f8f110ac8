"""Predicting, training and evaluating: the jobs behind both the commands and the Python API."""
