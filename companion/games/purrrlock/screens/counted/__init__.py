"""The screens on which people tell the app what happens with their real cards."""
