"""The package's one error."""


class InputError(ValueError):
    """Data or settings that cannot be used. The message gives the cause, in the user's terms."""
