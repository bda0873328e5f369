"""The screens of the solo cases."""
